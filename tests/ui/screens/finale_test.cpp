#include <catch2/catch.hpp>

#include "record/score_sheet.hpp"
#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/final/ovation.hpp"
#include "ui/final/programme.hpp"
#include "ui/final/score_track.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui::test {
namespace {

void open_finale(Driver& driver, const Game& game) {
    driver.open(finale_screen(game, [game](App& app) { app.push(result_screen(std::make_shared<Session>(game))); }));
}

Game monastery_and_field() {
    return game_of(
        2, {},
        {"place E 0,-1 180", "pass", "place U 1,0 0", "meeple field NNW", "place B 0,1 0", "meeple monastery", "end"});
}

}  // namespace

TEST_CASE("The finale plays itself in about half a minute, tells every award, and comes to rest", "[finale]") {
    const bool motion = GENERATE(true, false);
    const Game game = random_game(six_long_names(), every_box(motion ? Edition::third : Edition::first), 2, 5000);
    const std::vector<Award> awards = in_order_of_show(awards_if_ended(game.state()));
    REQUIRE(awards.size() > 20);
    CHECK(std::ranges::is_partitioned(awards, [](const Award& award) { return award.source != Source::field; }));

    Driver driver(Launch{.preferences = {{"motion", motion}}, .in_browser = true}, {1024, 640});
    open_finale(driver, game);
    int seconds = 0;
    for (; driver.has("pause"); ++seconds) {
        REQUIRE(seconds < 35);
        REQUIRE_THAT(layout_faults(driver.page()), Catch::Equals(std::vector<std::string>()));
        if (!motion) CHECK(next_frame(driver.app()) > driver.app().now());
        driver.wait(1);
    }
    CHECK(seconds > 20);
    driver.wait(6);
    CHECK_FALSE(next_frame(driver.app()));

    std::string told;
    for (const Announce& announcement : effects_like<Announce>(driver)) told += announcement.text;
    std::size_t at = 0;
    for (const Award& award : awards) {
        at = told.find(plain_text(headline(award, game.players())), at);
        REQUIRE(at++ != std::string::npos);
    }
    CHECK_THAT(told, Catch::Contains(plain_text(outcome_words(game))) &&
                         Catch::Contains(plain_text(scores_in_words(game.players(), game.scores()))));
    check_layout(driver);
    driver.key(Key::enter);
    CHECK(driver.has("rematch"));
}

TEST_CASE("A paused finale explains its feature and draws nothing, until it is resumed", "[finale]") {
    Driver driver;
    open_finale(driver, monastery_and_field());
    driver.wait(2);
    CHECK(driver.shows("Ada’s monastery"));
    CHECK_FALSE(driver.shows("="));
    check_layout(driver);
    driver.key(Key::space);
    driver.wait(60);
    CHECK(driver.shows("Ada’s monastery"));
    CHECK(driver.shows("="));
    CHECK_FALSE(next_frame(driver.app()));
    check_layout(driver);
    driver.press("pause");
    driver.wait(5);
    CHECK(driver.shows("Ada and Ben share the win!"));
    driver.press("back");
    CHECK(driver.shows("Ben’s field"));
    driver.key(Key::escape);
    driver.wait(1);
    CHECK(driver.has("rematch"));
    CHECK_FALSE(next_frame(driver.app()));
}

TEST_CASE("Where the final scoring teaches, it waits", "[finale]") {
    const Game game = monastery_and_field();
    Driver driver;
    SECTION("at a projector") {
        driver.app().set_presenting(true);
        open_finale(driver, game);
    }
    SECTION("in a lesson or on the workbench") {
        driver.open(final_scoring_screen(game.state(), game.players(), scores_before_final(game, game.now()), {}));
    }
    driver.wait(60);
    CHECK(driver.shows("The game has ended"));
    CHECK_FALSE(driver.has("pause"));
    check_layout(driver);
}

TEST_CASE("The score track has room for totals in the hundreds beside six long names", "[finale]") {
    const std::vector<Player> players = six_long_names();
    const Scores start{0, 120, 290, 301, 480, 999};
    const Scores finish{3, 180, 355, 420, 500, 1204};
    Page page(real_fonts(), least_size, 1, GENERATE(Theme::table, Theme::presentation));
    const Rect rect{360, 10, 654, ScoreTrack::height_for(page, players.size())};
    const ScoreTrack track(page, rect, players, start, finish);
    track.draw(page, {start, finish}, {seat(5)});
    CHECK_THAT(layout_faults(page), Catch::Equals(std::vector<std::string>()));
    CHECK_THAT(text_of(page.scene()), Catch::Contains(" 1204 "));
    for (std::size_t player = 0; player < players.size(); ++player) {
        const Point end = track.point_at(seat(player), static_cast<float>(finish[player]));
        CHECK(rect.contains(end));
        CHECK(track.point_at(seat(player), static_cast<float>(start[player])).x < end.x);
    }
}

TEST_CASE("The finale celebrates a tie, and one who played alone", "[finale]") {
    Driver driver;
    open_finale(driver, game_of(2, {}, {"end"}));
    CHECK(driver.shows("share the win!"));
    open_finale(driver, game_of(1, {}, {"place E 0,-1 180", "meeple city S", "end"}));
    CHECK(driver.shows("Ada scores 4 points."));
}

TEST_CASE("The result saves a poster with every tile, name and score", "[finale]") {
    const bool as_pdf = GENERATE(false, true);
    const Game game = random_game(ada_and_ben(), {}, 7);
    Driver driver;
    driver.open(result_screen(std::make_shared<Session>(game)));
    driver.press("poster");
    driver.press(as_pdf ? "option 1" : "option 0");
    const Export poster = effects_like<Export>(driver).at(0);
    CHECK(poster.format == (as_pdf ? ExportFormat::pdf : ExportFormat::png));
    const Scene& scene = poster.pages.at(0);
    CHECK_THAT(text_of(scene),
               Catch::Contains("Ada and Ben") && Catch::Contains("Ben " + std::to_string(game.scores()[1]) + ' '));
    std::size_t inside = 0;
    for (const Shape& shape : scene.shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape))
            for (const Tiles::Laid& tile : tiles->tiles)
                if (Rect{0, 0, scene.size.width, scene.size.height}.contains(tiles->grid.rect(tile.cell))) ++inside;
    CHECK(inside == game.state().board.tiles().size());
}

}  // namespace bastide::ui::test
