#include "ui/app/solo.hpp"

#include <catch2/catch.hpp>

#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/result/milestones.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

constexpr std::uint32_t seventeenth_of_may = 20260517;

Game solo_after(std::uint32_t seed, std::size_t moves) {
    return random_game(solo_record(seed).players, solo_rules, seed, moves);
}

Game finish_solo(Driver& driver, Game game) {
    auto session = std::make_shared<Session>(std::move(game));
    REQUIRE_FALSE(session->play(driver.app(), Move::end()));
    driver.open(result_screen(session));
    return session->game();
}

std::string copied_result(Driver& driver) {
    driver.press("copy result");
    return effects_like<CopyText>(driver).back().text;
}

}  // namespace

TEST_CASE("The daily deal is that of the player's date, even if midnight passes at the door", "[solo]") {
    Driver driver;
    driver.press("solo");
    CHECK(driver.shows("Daily deal, 17 May 2026"));
    check_layout(driver);
    driver.wait(5);
    CHECK(next_frame(driver.app()));
    driver.today = {2026, 5, 18};
    driver.wait(30);
    CHECK(driver.shows("Daily deal, 18 May 2026"));
    driver.key(Key::enter);
    CHECK(driver.saved().record().seed == 20260518);
    CHECK(driver.saved().rules().solo);
    CHECK(title_of(driver.saved()) == title_of(solo_after(20260518, 6)));
    driver.app().go_home();
    driver.press("saved games");
    CHECK(driver.shows("Daily deal, 18 May 2026"));
}

TEST_CASE("Only a real date, dealt from its seed under the usual rules, is a daily deal", "[solo]") {
    const auto is_daily = [](const Record& record) { return day_of_deal(*Game::open(record)).has_value(); };
    CHECK(is_daily(solo_record(20280229)));
    for (std::uint32_t seed : {0U, 20270229U, 20261301U, 20260500U, 20260431U, 4294967295U})
        CHECK_FALSE(is_daily(solo_record(seed)));
    Record stacked = solo_record(seventeenth_of_may);
    stacked.deck = {*find_design("C")};
    CHECK_FALSE(is_daily(stacked));
    CHECK_FALSE(is_daily(solo_record(seventeenth_of_may, {.edition = Edition::first, .solo = true})));

    Driver driver;
    driver.press("solo");
    driver.press("new deal");
    CHECK(title_of(driver.saved()) == "Solo game");
}

TEST_CASE("A solo result is the lowest total, which can be copied and is kept as a best", "[solo]") {
    Driver driver;
    const Scores totals = finish_solo(driver, solo_after(seventeenth_of_may, 14)).scores();
    const int lowest = std::min({totals[0], totals[1], totals[2]});
    const auto text = [](int points) { return std::to_string(points); };
    REQUIRE(lowest > 1);
    CHECK(driver.shows("Your result is " + text(lowest) + ": a new personal best!"));
    CHECK_FALSE(driver.shows("wins"));
    check_layout(driver);
    CHECK(copied_result(driver) == "Bastide, daily deal of 17 May 2026: " + text(lowest) + " (" + text(totals[0]) +
                                       ", " + text(totals[1]) + ", " + text(totals[2]) + ").");

    finish_solo(driver, solo_after(5, 0));
    CHECK(driver.shows("Your result is 1. Your best is " + text(lowest) + '.'));
    CHECK(copied_result(driver) == "Bastide, solo: 1 (1, 2, 3).");
    CHECK(driver.app().get(personal_best({.farmers = false})) == 0);
    CHECK_FALSE(offers_farmers(driver.app()));

    driver.press("title");
    driver.press("solo");
    CHECK(driver.shows("today’s tiles is " + text(lowest)));
    CHECK(driver.shows("Your personal best is " + text(lowest)));
    check_layout(driver);
    driver.today.day = 18;
    driver.wait(30);
    CHECK_FALSE(driver.shows("today’s tiles is"));
}

TEST_CASE("A solo game with help sets no best, and its line says so", "[solo]") {
    Game game = solo_after(seventeenth_of_may, 2);
    std::string confession;
    SECTION("a turn taken back") {
        const Move first = game.record().moves.front();
        SECTION("by undo") {
            while (game.undo()) continue;
        }
        SECTION("on the timeline") {
            Driver trying;
            trying.open(timeline_screen(game));
            trying.press("first");
            trying.press("play on");
            game = trying.saved();
        }
        REQUIRE_FALSE(
            game.play(game.legal_moves().front() == first ? game.legal_moves().back() : game.legal_moves().front()));
        confession = "A turn was taken back.";
    }
    SECTION("the computer's move") {
        REQUIRE(game.set_player(game.to_move(), {"Blue", Colour::blue, Level::master}));
        confession = "The computer made moves.";
        REQUIRE_FALSE(game.play(game.legal_moves().front()));
    }
    SECTION("a position") {
        game = *Game::open({.players = game.players(), .rules = solo_rules, .position = game.position()});
        confession = "It began from a position.";
    }
    while (game.step() != Step::tile) REQUIRE_FALSE(game.play(game.legal_moves().front()));
    Driver driver;
    finish_solo(driver, game);
    CHECK(driver.shows("This game sets no personal best."));
    CHECK(effects_like<StorePreference>(driver).empty());
    check_layout(driver);
    CHECK(copied_result(driver).ends_with(confession));
}

TEST_CASE("A solo rematch is solo, and only the same deal is still the day's", "[solo]") {
    const bool same_deal = GENERATE(false, true);
    Driver driver;
    finish_solo(driver, solo_after(seventeenth_of_may, 6));
    driver.press("rematch");
    driver.press(same_deal ? "option 1" : "option 0");
    CHECK(driver.saved().rules().solo);
    CHECK(day_of_deal(driver.saved()).has_value() == same_deal);
}

TEST_CASE("Solo's seats can be renamed, but neither leave nor go to the computer", "[solo]") {
    Driver driver;
    driver.open(menu_screen(std::make_shared<Session>(solo_after(1, 4))));
    driver.press("players");
    CHECK(driver.has("rename 2"));
    CHECK_FALSE(driver.has("seat 0"));
    CHECK_FALSE(driver.shows("Leave…"));
}

TEST_CASE("A solo game's timeline shows who is last, and it and the list give the result", "[solo]") {
    const Game game = solo_after(3, 1000);
    const std::string result = std::to_string(solo_result(game.scores()));
    Driver driver;
    driver.library = {kept_as("solo", write_game(game))};
    driver.press("saved games");
    CHECK(driver.shows("Result: " + result));
    driver.press("timeline 0");
    CHECK(driver.shows("a result of " + result));
    driver.press("first");
    CHECK(driver.shows("Red Last 1 Blue 2"));
    check_layout(driver);
}

}  // namespace bastide::ui::test
