// The Count's questions and solo's, at the table.
#include "rules/setup.hpp"
#include "ui/board/pieces.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {
namespace {

constexpr Rules with_the_count{.expansions = {Expansion::count}};

// Blue finishes Red's small city at the City's south wall, and gets nothing.
Game owed_a_follower(const Rules& rules = with_the_count) {
    return game_of(2, rules, {"place G -2,2 90", "meeple city N", "place E -2,3 0", "pass"});
}

// Then Blue waits in the castle, and Red finishes a city of two tiles with a knight.
Game asked_to_deploy() {
    Game game = owed_a_follower();
    for (const char* move : {"send meeple castle", "count market", "place E 2,1 270", "meeple city W"})
        REQUIRE_FALSE(game.play(*read_move(move)));
    return game;
}

void click_quarter(Driver& driver, Quarter quarter) {
    driver.click(quarter_rect(board_of(driver).grid, new_game(with_the_count, 2).board, quarter).centre());
}

// The first of seeded random games to come to a step.
Game first_game_at(const std::vector<Player>& players, const Rules& rules, Step step, bool at_end = false) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Game game = random_game(players, rules, seed);
        for (std::size_t moment = 0; moment < game.now(); ++moment)
            if (const Turn& turn = game.state(moment).turn; turn.step == step && turn.at_end == at_end)
                return game.up_to(moment);
    }
    FAIL("no game comes to that step");
    return game_of(1, {});
}

}  // namespace

TEST_CASE("Whoever is owed a follower in the City is told why, and clicks a quarter", "[count]") {
    Driver driver(owed_a_follower());
    CHECK(driver.shows("Send a meeple to the City?"));
    CHECK(driver.shows("paid another player, and you nothing"));
    CHECK(driver.shows("The Count must leave first."));
    check_layout(driver);
    click_quarter(driver, Quarter::castle);
    CHECK(moves_saved(driver).back() == "send meeple castle");

    CHECK(driver.shows("Move the Count?"));
    CHECK(driver.shows("There he holds back"));
    click_quarter(driver, Quarter::castle);
    CHECK(moves_saved(driver).back() == "send meeple castle");
    check_layout(driver);
    driver.press("@count market");
    CHECK(driver.saved().state().count == Quarter::market);

    driver.key('z', true);
    CHECK(driver.shows("Move the Count?"));
    driver.press("@pass");
    CHECK(driver.saved().state().count == Quarter::castle);
    CHECK(driver.saved().step() == Step::tile);
}

TEST_CASE("Each way to deploy shows what it would pay, and then pays it", "[count]") {
    const Game game = asked_to_deploy();
    const Scores before = game.scores();
    Driver driver(game);
    const std::string red = game.players()[0].name;
    const std::string blue = game.players()[1].name;
    CHECK(driver.shows(red + " +4, " + blue + " +4"));
    CHECK(driver.shows("Deploy no one " + red + " +4"));
    check_layout(driver);
    SECTION("by keyboard, at a projector") {
        driver.key('p');
        check_layout(driver);
        driver.key(Key::tab);
        driver.key(Key::enter);
    }
    SECTION("by its letter") {
        driver.key('a');
        driver.key(Key::enter);
    }
    SECTION("by a click on its letter on the board") { driver.press("@deploy meeple city E 1,1 "); }
    SECTION("by a click on another segment of the city") { driver.click(place_of(driver, "city W 2,1")); }
    CHECK(driver.saved().scores() == Scores{before[0] + 4, before[1] + 4});
}

TEST_CASE("Every question fits, with six players and every box", "[count]") {
    const auto [step, at_end] = GENERATE(std::pair(Step::send, false), std::pair(Step::deploy, true));
    Rules rules = everything();
    rules.expansions.add({Expansion::count, Expansion::king_robber, Expansion::cult});
    Driver driver(first_game_at(six_long_names(), rules, step, at_end));
    CHECK(driver.has("@pass"));
    check_layout(driver);
}

TEST_CASE("The market lists only one of the fields that read alike and pay alike", "[count]") {
    Driver driver(first_game_at(game_of(2, {}).players(), with_the_count, Step::deploy, true), {1280, 2000});
    const Page page = driver.page();
    const auto times = std::ranges::count(page.texts(), "A free field, by 1 finished city", &PlacedText::text);
    CHECK(times == 1);
}

TEST_CASE("A solo game marks who is last, and insists on a meeple", "[solo]") {
    Driver driver(game_of(3, {.solo = true}, {}, {"E"}));
    CHECK(driver.shows("last: can score"));
    CHECK(driver.shows("if it ended now"));  // one person's aids
    click_cell(driver, {0, -1});
    check_layout(driver);
    driver.press("@end turn");
    CHECK(driver.library.empty());
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK(moves_saved(driver) == Moves{"place E 0,-1 180", "meeple city S"});
}

TEST_CASE("In solo, each order of scoring shows the totals that it leads to", "[solo]") {
    const Game game = first_game_at(game_of(3, {}).players(), {.solo = true}, Step::score);
    const Move move = game.legal_moves().back();
    Game after = game;
    after.play(move);
    Driver driver(game);
    CHECK(driver.shows(game.players()[0].name + ' ' + std::to_string(after.scores()[0]) + ", " +
                       game.players()[1].name + ' ' + std::to_string(after.scores()[1])));
    check_layout(driver);
    driver.press('@' + write_move(move));
    CHECK(driver.saved().scores() == after.scores());
}

}  // namespace bastide::ui::test
