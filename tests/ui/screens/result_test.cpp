#include <catch2/catch.hpp>

#include "ui/front/milestones.hpp"
#include "ui/screens.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/session.hpp"

namespace bastide::ui::test {
namespace {

std::shared_ptr<Session> end_and_show_result(Driver& driver, Game game) {
    auto session = std::make_shared<Session>(std::move(game));
    REQUIRE_FALSE(session->play(driver.app(), Move::end()));
    driver.open(result_screen(session));
    return session;
}

Game with_small_city(std::size_t players, const Rules& rules = {}) {
    return game_of(players, rules, {"place E 0,-1 180", "meeple city S"});
}

}  // namespace

TEST_CASE("The result names the winner, or all who tie", "[result]") {
    Driver driver;
    end_and_show_result(driver, with_small_city(2));
    CHECK(driver.shows("Ada wins with 4 points!"));
    driver.press("biggest 0");
    CHECK(driver.shows("2 tiles × 2"));

    end_and_show_result(driver, game_of(2, {}));
    CHECK(driver.shows("Ada and Ben share the win!"));
    check_layout(driver);
}

TEST_CASE("The result fits six long names with every expansion", "[result]") {
    Driver driver(Launch{.preferences = {{"finished.without-farmers", 2}}});
    driver.open(result_screen(std::make_shared<Session>(random_game(six_long_names(), everything(), 3))));
    CHECK(driver.shows("Goods"));
    CHECK(driver.has("farmers lesson"));
    check_layout(driver);
}

TEST_CASE("A rematch is a new game, with the same deal or another", "[result]") {
    const bool same_deal = GENERATE(false, true);
    const Game played = random_game(ada_and_ben(), {}, 7, 10);
    Driver driver;
    end_and_show_result(driver, played);
    driver.press("rematch");
    driver.press(same_deal ? "option 1" : "option 0");
    CHECK(driver.library.size() == 2);
    CHECK(driver.saved().now() == 0);
    CHECK(driver.saved().players() == played.players());
    CHECK((driver.saved().record().seed == 7) == same_deal);
}

TEST_CASE("One player alone has a personal best for each set of rules", "[result]") {
    Driver driver;
    end_and_show_result(driver, with_small_city(1));
    CHECK(driver.shows("4 points: a new personal best!"));
    end_and_show_result(driver, game_of(1, {}));
    CHECK(driver.shows("Your best with these rules is 4."));
    CHECK(driver.app().get(personal_best({})) == 4);
    CHECK(driver.app().get(personal_best({.edition = Edition::first})) == 0);
}

TEST_CASE("Neither a reopened game nor one from a position sets a best", "[result]") {
    Driver driver;
    Game finished = with_small_city(1);
    finished.play(Move::end());
    driver.open(result_screen(std::make_shared<Session>(finished)));
    end_and_show_result(driver,
                        *Game::open({.players = finished.players(), .position = with_small_city(1).position()}));
    CHECK(driver.shows("Ada scores 4 points."));
    CHECK(driver.app().get(personal_best({})) == 0);
}

TEST_CASE("The farmers' lesson is offered after two different games without them", "[result]") {
    const Rules no_farmers{.farmers = false};
    Driver driver;
    end_and_show_result(driver, with_small_city(2, no_farmers));
    end_and_show_result(driver, with_small_city(2, no_farmers));
    CHECK_FALSE(driver.has("farmers lesson"));
    end_and_show_result(driver, random_game(ada_and_ben(), no_farmers, 5, 6));
    CHECK(driver.has("farmers lesson"));
    end_and_show_result(driver, with_small_city(2));
    CHECK_FALSE(driver.has("farmers lesson"));
}

}  // namespace bastide::ui::test
