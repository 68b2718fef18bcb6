// The screens round the table, in games with the Count, the Cult and the titles.
#include <catch2/catch.hpp>
#include <set>

#include "record/score_sheet.hpp"
#include "rules/state.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/solo.hpp"
#include "ui/games/episode.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

TEST_CASE("At every step the timeline tells what happened, and the menu why the game can't be finished", "[steps]") {
    std::set<std::pair<Step, bool>> seen;
    for (std::uint32_t seed = 0; seed < 3000 && seen.size() < 5; ++seed) {
        const Game game =
            seed < 10 ? random_game(game_of(4, {}).players(), {.expansions = {Expansion::count, Expansion::cult}}, seed)
                      : random_game(solo_record(seed).players, solo_rules, seed);
        const std::vector<std::size_t> stops = stops_of(game);
        for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
            const Turn& turn = game.state(stops[stop]).turn;
            if (turn.step == Step::tile) continue;
            CAPTURE(seed, write_move(game.record().moves[stops[stop]]));
            REQUIRE_FALSE(episode_of(game, stops[stop], stops[stop + 1]).lines.empty());
            if (!seen.emplace(turn.step, turn.at_end).second) continue;
            Driver driver;
            driver.open(menu_screen(std::make_shared<Session>(game.up_to(stops[stop]))));
            CHECK_FALSE(driver.has("finish"));
            CHECK(driver.shows(turn.at_end ? "The game is ending." : "once this turn is over"));
        }
    }
    CHECK(seen == std::set<std::pair<Step, bool>>{{Step::deploy, false},
                                                  {Step::deploy, true},
                                                  {Step::send, false},
                                                  {Step::count, false},
                                                  {Step::score, false}});
}

TEST_CASE("The final scoring of the whole box adds up to the result, whose columns fit six long names", "[steps]") {
    const Game game = random_game(six_long_names(), every_box(GENERATE(Edition::first, Edition::third)), 2, 5000);
    const auto session = std::make_shared<Session>(game);
    Driver driver(Launch{.preferences = {{"motion", false}, {"finished.without-farmers", 2}}, .in_browser = true});
    driver.open(final_scoring_screen(game.state(), game.players(), scores_before_final(game, game.now()),
                                     [session](App& app) { app.push(result_screen(session)); }));
    CHECK(driver.shows("Each title pays"));
    check_layout(driver);
    while (!driver.shows("See the result")) {
        driver.key(Key::right);
        REQUIRE_THAT(layout_faults(driver.page()), Catch::Equals(std::vector<std::string>()));
    }
    for (std::size_t number = 0; number < max_players; ++number)
        CHECK(driver.shows(' ' + std::to_string(game.scores()[number]) + ' '));
    driver.key(Key::right);
    CHECK(driver.shows("King,"));
    check_layout(driver);
}

TEST_CASE("The timeline goes through a game of the whole box, award by award", "[steps]") {
    const Game game = random_game(ada_and_ben(), every_box(Edition::first), 1, 5000);
    Driver driver;
    driver.open(timeline_screen(game));
    const std::size_t awards = game.events(game.now()).awards.size();
    for (std::size_t presses = 0; presses < 3 * awards; ++presses) {
        driver.key(presses < awards ? Key::page_down : Key::page_up);
        REQUIRE_THAT(reading_faults(driver.app()), Catch::Equals(std::vector<std::string>()));
    }
}

}  // namespace bastide::ui::test
