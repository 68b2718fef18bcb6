// Matches, clocks, short games and teams, from set-up to the result.
#include "record/outcome.hpp"
#include "ui/app/screens.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {
namespace {

Game timed(std::size_t players, int seconds) {
    return on_terms(game_of(players, {}), {GameKind::match, Clock{seconds}});
}

void play_a_turn(Driver& driver) {
    driver.key(Key::enter);
    driver.key(Key::enter);
}

double time_used(const Driver& driver, std::size_t player) { return driver.saved().terms().clock->used[player]; }

TEST_CASE("A clock runs for the person to move, and is saved when the program ends", "[terms]") {
    Driver driver(timed(2, 900));
    driver.wait(0.5);
    driver.wait(7);
    CHECK(driver.shows("14:53"));
    play_a_turn(driver);
    driver.wait(2);
    driver.send(CloseAsked{});
    CHECK(time_used(driver, 0) == Approx(7.5).margin(0.5));
    CHECK(time_used(driver, 1) == Approx(2).margin(0.11));

    Driver later(driver.saved());
    later.wait(0.25);
    CHECK(later.shows("14:58"));
}

TEST_CASE("A clock stops while the game is paused or asleep", "[terms]") {
    Driver driver(timed(2, 60));
    driver.wait(2);
    SECTION("by the button") { driver.press("pause"); }
    SECTION("by its key") { driver.key('k'); }
    SECTION("in the menu") { driver.key(Key::escape); }
    SECTION("when the ticks stop") { driver.send(Tick{driver.app().now() + 20, driver.today}); }
    SECTION("when only the time of day goes on") { driver.today.hour += 1; }
    driver.wait(100);
    CHECK(driver.shows("The clock is stopped."));
    CHECK(count_shapes<Tiles>(driver) == 0);
    CHECK(time_used(driver, 0) == Approx(2).margin(0.3));
    driver.key(Key::enter);
    driver.wait(10);
    CHECK(driver.shows("0:49") != driver.shows("0:48"));
}

TEST_CASE("Out of time loses, with a tile half laid", "[terms]") {
    Driver driver(timed(2, 3));
    driver.key(Key::enter);
    driver.wait(4);
    CHECK(moves_saved(driver) == Moves{"end"});
    CHECK(driver.shows("is out of time."));
    CHECK(outcome_of(driver.saved()).winners == Set<Seat>{seat(1)});
    driver.key('z', true);
    CHECK(moves_saved(driver) == Moves{"end"});
    driver.wait(5);
    CHECK(driver.shows("wins on time!"));
    driver.open(library_screen());
    CHECK(driver.shows("Lost on time by Ada"));
}

TEST_CASE("Of three, two play on when one is out of time", "[terms]") {
    Driver driver(timed(3, 3));
    driver.wait(4);
    CHECK(moves_saved(driver) == Moves{"leave 0"});
    CHECK(driver.shows("is out of time."));
}

TEST_CASE("In a match a tile can be taken back, but not a turn", "[terms]") {
    Driver driver(on_terms(game_of(2, {}), {GameKind::match}));
    driver.key(Key::enter);
    driver.key('z', true);
    CHECK_FALSE(driver.has("@end turn"));
    play_a_turn(driver);
    driver.key('z', true);
    CHECK(moves_saved(driver).size() == 2);
    CHECK(driver.shows("a turn that has ended stands"));
}

TEST_CASE("A short game ends by itself, and undo goes back to its last tile", "[terms]") {
    Driver driver(on_terms(game_of(2, {}), {.tile_limit = 2}));
    CHECK(driver.shows("1 tile to go"));
    driver.key('b');
    CHECK(driver.shows("only 1 more will be laid"));
    check_layout(driver);
    driver.key('b');
    play_a_turn(driver);
    CHECK(driver.shows("place the last tile"));
    play_a_turn(driver);
    CHECK(moves_saved(driver).back() == "end");
    driver.key('z', true);
    CHECK(moves_saved(driver).size() == 2);
    driver.key('y', true);
    CHECK(moves_saved(driver).size() == 5);
}

TEST_CASE("Set-up keeps the kind of game in the record, and offers it again", "[terms]") {
    Driver driver;
    driver.open(setup_screen());
    for (const char* id :
         {"add player", "add player", "kind", "kind 1", "clock 4", "tie 1", "length 2", "teams", "more 1"})
        driver.press(id);
    check_layout(driver);
    driver.press("done");
    check_layout(driver);
    driver.press("start");
    const Terms wanted{GameKind::match, Clock{900}, true, 30, {0, 1, 0, 1}};
    CHECK(afresh(driver.saved().terms()) == wanted);
    CHECK(driver.saved().scores()[1] == 5);
    driver.open(setup_screen());
    driver.press("start");
    CHECK(afresh(driver.saved().terms()) == wanted);
}

TEST_CASE("A head start stays with its player, and a newcomer joins the smaller team", "[terms]") {
    Record record = on_terms(game_of(4, {}), {.teams = {0, 1, 0, 1}}).record();
    record.players[1].head_start = 10;
    Driver driver;
    driver.open(setup_screen_from(record));
    CHECK(driver.shows("+10"));
    driver.press("name 1");
    driver.type("edict");
    for (const char* id : {"remove 0", "add player", "start"}) driver.press(id);
    CHECK(driver.saved().scores() == Scores{});
    CHECK(driver.saved().terms().teams == std::vector{1, 0, 1, 0});
}

TEST_CASE("The final scoring adds up each team", "[terms]") {
    Game game = on_terms(random_game(six_long_names(), everything(), 3, 40), {.teams = {0, 1, 2, 0, 1, 2}});
    REQUIRE_FALSE(game.play(Move::end()));
    Driver driver;
    driver.open(finale_screen(game, [](App&) {}));
    driver.wait(45);
    const Scores totals = outcome_of(game).totals;
    CHECK(driver.shows(std::to_string(totals[0]) + ' ' + std::to_string(totals[1]) + ' ' + std::to_string(totals[2])));
    check_layout(driver);
}

TEST_CASE("The old switch for no aids makes the next game a match, and leaves saved games alone", "[terms]") {
    const char* name = GENERATE("aids.as-at-the-table", "aids.several.as-at-the-table");
    Driver driver(Launch{.preferences = {{name, true}}, .game = game_of(2, {})});
    CHECK(driver.has("hint"));
    driver.open(setup_screen());
    driver.press("start");
    CHECK(driver.saved().terms().kind == GameKind::match);
    CHECK_FALSE(driver.app().get(Preference<bool>{name}));
}

TEST_CASE("The panel has room for six clocks and three teams", "[terms][layout]") {
    Driver driver(on_terms(random_game(six_long_names(), every_box(), 3, 60),
                           {.kind = GameKind::match, .clock = Clock{900}, .teams = {0, 1, 2, 0, 1, 2}}));
    check_layout(driver);
    driver.key('k');
    check_layout(driver);
}

}  // namespace
}  // namespace bastide::ui::test
