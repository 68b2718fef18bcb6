#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/box/families.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {
namespace {

Game with_cardboard(const Game& dealt, std::uint32_t seed = 0) {
    Record record = dealt.record();
    record.terms.kind = GameKind::beside_the_box;
    record.seed = seed;
    record.deck.clear();
    return *Game::open(record);
}

Game box_game(const Rules& rules = {}, std::initializer_list<const char*> moves = {}) {
    return with_cardboard(game_of(2, rules, moves));
}

std::string tile_named(const Driver& driver) {
    const auto design = driver.saved().tile_in_hand();
    return design ? std::string(id_of(*design)) : "";
}

void type_keys(Driver& driver, std::string_view keys) {
    for (char key : keys) driver.key(key);
}

Rules without_river() {
    Rules rules = everything();
    rules.expansions.remove(Expansion::river_2);
    return rules;
}

}  // namespace

TEST_CASE("Beside the box nothing is dealt, so the seed changes nothing that is shown or read", "[box]") {
    const Game played = random_game(six_long_names(), without_river(), 5, 40);
    const auto shown = [&](std::uint32_t seed) {
        const Game game = with_cardboard(played, seed);
        CHECK(game.awaits_tile());
        CHECK(game.legal_moves().empty());
        CHECK(progress_of(game) == std::to_string(game.state().bag.size()) + " tiles to go");
        Driver driver(Launch{.preferences = {{"aids.several.odds", true}}, .game = game, .in_browser = true});
        CHECK(driver.shows(std::to_string(game.state().bag.size()) + " tiles left"));
        type_keys(driver, "hobt");
        CHECK(effects_like<FindHints>(driver).empty());
        std::string all = driver.text();
        for (const Item& item : read_out(driver.app()).items) all += item.name + item.description;
        for (const Announce& said : effects_like<Announce>(driver)) all += said.text;
        CHECK(all.find("Tile in hand") == std::string::npos);
        return all;
    };
    CHECK(shown(1) == shown(2));
}

TEST_CASE("A cardboard turn takes four clicks, and says what to carry over", "[box]") {
    Driver driver(box_game());
    CHECK(driver.shows("Lay the start tile as shown."));
    check_layout(driver);
    driver.press("drawn E");
    click_cell(driver, {0, -1});
    driver.click(place_of(driver, "city S 0,-1"));
    driver.press("@end turn");
    CHECK(moves_saved(driver) == Moves{"place E 0,-1 180", "meeple city S"});
    driver.wait(30);
    CHECK(driver.shows("Ben, pick the tile that you drew."));
    CHECK(driver.shows("Ada moves on to 4. Takes back: Meeple +4"));
    check_layout_in(driver, driver.app().language(), least_size);
}

TEST_CASE("Every tile of every box is two clicks away, in a family that fits on the sheet", "[box]") {
    const Game river = box_game(every_box());
    const Game land =
        box_game({.expansions = {Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                                 Expansion::princess_dragon, Expansion::king_robber, Expansion::cult}});
    for (const Game* game : {&river, &land}) {
        const std::vector<Family> families = families_of(game->state());
        CHECK(families.size() <= 24);
        for (const Family& family : families) CHECK(family.members.size() <= 15);
        for (DesignId design : game->state().bag.drawable())
            for (Rotation rotation : all_rotations)
                REQUIRE(std::ranges::count_if(families, [&](const Family& family) {
                            return family.has(design) && family.shows(layout_of(design, rotation).sides);
                        }) == 1);
    }
    Driver driver(land);
    check_layout_in(driver, driver.app().language(), {1280, 720});
    driver.press("sides ccff");
    CHECK(driver.page().find("drawn TB2")->rect.width >= 85);
    check_layout(driver);
    driver.press("drawn TB2");
    CHECK(tile_named(driver) == "TB2");
}

TEST_CASE("A tile is picked by typing its sides clockwise from any one", "[box]") {
    Driver driver(box_game());
    SECTION("mirror images are told apart") {
        type_keys(driver, "rrfc");
        CHECK(tile_named(driver) == "J");
        driver.key(Key::backspace);
        type_keys(driver, "rrcf");
        CHECK(tile_named(driver) == "K");
    }
    SECTION("a number chooses among those with the same sides") {
        type_keys(driver, "fccf");
        CHECK(driver.library.empty());
        driver.key('2');
        CHECK(tile_named(driver) == "N");
    }
    SECTION("a side that no tile has there is refused, and those before it stay") {
        type_keys(driver, "rcr");
        driver.key('c');
        CHECK(driver.shows("No tile here has these sides"));
        CHECK(driver.has("drawn D"));
        CHECK_FALSE(driver.has("drawn E"));
    }
    SECTION("Esc clears them before it opens the menu") {
        type_keys(driver, "ccc");
        CHECK_FALSE(driver.has("drawn U"));
        driver.key(Key::escape);
        CHECK(driver.has("drawn U"));
    }
}

TEST_CASE("A wrong pick is exchanged where it lies, with its meeple", "[box]") {
    Driver driver(box_game());
    driver.press("drawn N");
    click_cell(driver, {0, -1});
    driver.key('r');
    driver.key(Key::tab);
    const Rotation rotation = board_of(driver).tiles.back().picture.rotation;
    driver.press("other drawn M");
    driver.press("@end turn");
    const std::vector<Move> moves = driver.saved().record().moves;
    CHECK(moves.at(0) == Move::place({*find_design("M"), {0, -1}, rotation}));
    CHECK(moves.at(1).kind == MoveKind::figure);
}

TEST_CASE("A tile or a place that can't be is refused with its reason", "[box]") {
    SECTION("one copy too many") {
        Driver driver(box_game({}, {"place C 0,-1 0", "pass"}));
        driver.press("drawn C");
        CHECK(driver.shows("This game has only one such tile"));
        CHECK(driver.library.empty());
        check_layout_in(driver, driver.app().language(), least_size);
    }
    SECTION("a dragon before the volcano") {
        Driver driver(box_game({.expansions = {Expansion::princess_dragon}}));
        driver.press("sides cfff");
        driver.press("drawn PD4");
        CHECK(driver.shows("before the first volcano"));
    }
    SECTION("sides that differ") {
        Driver driver(box_game());
        driver.press("drawn B");
        click_cell(driver, {0, -1});
        CHECK(driver.shows("It does not fit here"));
    }
    SECTION("a tile that fits nowhere waits to be discarded") {
        Driver driver(box_game({}, {"place E 0,-1 180", "pass"}));
        driver.press("drawn C");
        driver.wait(10);
        CHECK(driver.saved().now() == 2);
        driver.press("@draw again");
        CHECK(moves_saved(driver).back() == "discard C");
        CHECK(driver.shows("Ben, pick the tile that you drew."));
    }
}

TEST_CASE("Undo goes back pick by pick and turn by turn, and each step is saved", "[box]") {
    Driver driver(box_game({}, {"place E 0,-1 180", "pass"}));
    driver.press("drawn U");
    CHECK(Driver(driver.saved()).shows("Ben, pick the space"));
    for (const auto& [moves, tile] : {std::pair(2U, ""), std::pair(0U, "E"), std::pair(0U, "")}) {
        driver.key('z', true);
        CHECK(driver.saved().now() == moves);
        CHECK(tile_named(driver) == tile);
    }
    driver.key('y', true);
    CHECK(moves_saved(driver) == Moves{"place E 0,-1 180", "pass"});
    CHECK(driver.saved().awaits_tile());
}

TEST_CASE("Mending an earlier turn keeps the later ones to redo", "[box]") {
    Driver driver(box_game({}, {"place U 1,0 0", "pass", "place E 0,-1 180", "meeple city S"}));
    for (int undo = 0; undo < 4; ++undo) driver.key('z', true);
    Moves wanted;
    SECTION("a wrong tile") {
        driver.press("drawn W");
        click_cell(driver, {1, 0});
        wanted = {"place E 0,-1 180", "meeple city S"};
    }
    SECTION("a turn that was left out") {
        driver.press("drawn B");
        click_cell(driver, {0, 1});
        wanted = {"place U 1,0 0", "pass", "place E 0,-1 180", "meeple city S"};
    }
    SECTION("as far as they still fit") {
        driver.press("drawn C");
        click_cell(driver, {0, -1});
        wanted = {"place U 1,0 0", "pass"};
    }
    driver.press("@end turn");
    CHECK(driver.shows("Redo brings back"));
    for (int redo = 0; redo < 2; ++redo) driver.key('y', true);
    const Moves saved = moves_saved(driver);
    CHECK(Moves(saved.begin() + 2, saved.end()) == wanted);
}

TEST_CASE("A computer waits for its tile to be picked, and says where it goes", "[box]") {
    Game game = box_game({}, {"place E 0,-1 180", "pass"});
    game.set_player(seat(1), {"Ben", Colour::blue, Level::master});
    Driver driver(game);
    driver.wait(5);
    CHECK(effects_like<ChooseMove>(driver).empty());
    CHECK(driver.shows("Draw a tile for Ben"));
    driver.press("drawn U");
    const ChooseMove asked = effects_like<ChooseMove>(driver).at(0);
    CHECK(id_of(asked.situation.drawn) == "U");
    driver.send(MoveChosen{asked.ticket, {*read_move("place U 1,0 0"), *read_move("meeple road E")}});
    driver.wait(5);
    CHECK(driver.shows("Lay the framed tile for Ben."));
    driver.key('z', true);
    CHECK(driver.shows("Draw a tile for Ben"));
    CHECK(effects_like<ChooseMove>(driver).size() == 1);
}

TEST_CASE("The game ends when the players say that their box is empty", "[box]") {
    Driver driver(box_game({}, {"place U 1,0 0", "meeple road E"}));
    driver.press("box is empty");
    CHECK(driver.shows("70 more tiles"));
    driver.key(Key::enter);
    CHECK(driver.saved().step() == Step::over);
    CHECK(driver.saved().scores()[0] == 2);
}

TEST_CASE("A short cardboard game ends by itself, and undo brings its last tile back", "[box]") {
    Record record = box_game().record();
    record.terms.tile_limit = 1;
    Driver driver(*Game::open(record));
    driver.press("drawn U");
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK(driver.saved().step() == Step::over);
    driver.key('z', true);
    CHECK(tile_named(driver) == "U");
}

TEST_CASE("Enter alone plays through a river, whose fork and lake need no picking", "[box]") {
    Driver driver(
        Launch{.preferences = {{setting::motion.name, false}}, .game = box_game({.expansions = {Expansion::river_2}})});
    CHECK(driver.shows("Tile in hand"));
    std::size_t picks = 0;
    while (!driver.has("sides ffff") && !driver.has("drawn B") && picks < 20) {
        picks += driver.shows("Tile in hand") || driver.has("@end turn") ? 0 : 1;
        driver.key(Key::enter);
    }
    CHECK(picks == driver.saved().state().draws - 3U);  // nor does the one tile that is left before the lake
    CHECK(id_of(driver.saved().state().board.last().design) == "RB12");
}

}  // namespace bastide::ui::test
