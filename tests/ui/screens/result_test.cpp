#include <catch2/catch.hpp>

#include "ai/advice/review.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/result/milestones.hpp"
#include "ui/screens/screens_support.hpp"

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

void hand_seat_to(Game& game, std::size_t number, std::optional<Level> computer) {
    Player player = game.player(seat(number));
    player.computer = computer;
    REQUIRE(game.set_player(seat(number), player));
}

void play_moves(Game& game, std::initializer_list<const char*> moves) {
    for (const char* move : moves) REQUIRE_FALSE(game.play(*read_move(move)));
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
    if (same_deal) driver.press("same deal");
    driver.press("start");
    CHECK(driver.library.size() == 2);
    CHECK(driver.saved().now() == 0);
    CHECK(driver.saved().players() == std::vector{played.players()[1], played.players()[0]});
    CHECK((driver.saved().record().seed == 7) == same_deal);
}

TEST_CASE("A rematch seats whoever conceded a match, but not whoever left a friendly game", "[result]") {
    const GameKind kind = GENERATE(GameKind::friendly, GameKind::match);
    Record record = game_of(3, {}).record();
    record.terms.kind = kind;
    record.moves = {Move::leave(seat(1))};
    Driver driver;
    end_and_show_result(driver, *Game::open(record));
    driver.press("rematch");
    driver.press("start");
    CHECK(driver.saved().players().size() == (kind == GameKind::match ? 3 : 2));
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

TEST_CASE("The result names whoever made a seat's moves, and not whoever has it at the end", "[result]") {
    Driver driver;
    Game game = with_small_city(2);
    play_moves(game, {"place U 1,0 0", "pass"});
    hand_seat_to(game, 0, Level::master);
    end_and_show_result(driver, game);
    CHECK(driver.shows("Ada wins with 4 points!"));

    play_moves(game, {"place U 2,0 0", "pass"});
    hand_seat_to(game, 0, std::nullopt);
    end_and_show_result(driver, game);
    CHECK(driver.shows("Ada + computer wins with 4 points!"));
    CHECK(driver.shows("Computer: 1 of 2 moves"));
    driver.press("rematch");
    driver.key(Key::enter);
    CHECK(driver.saved().players() == std::vector{ada_and_ben()[1], ada_and_ben()[0]});
    CHECK(driver.saved().record().made_by.empty());
}

TEST_CASE("The computer's play sets no personal best, and counts as no one's game", "[result]") {
    Driver driver;
    Game game = game_of(1, {});
    hand_seat_to(game, 0, Level::master);
    play_moves(game, {"place E 0,-1 180", "meeple city S"});
    hand_seat_to(game, 0, std::nullopt);
    end_and_show_result(driver, game);
    CHECK(driver.shows("Ada (computer) scores 4 points."));
    CHECK(driver.shows("Played by the computer"));
    CHECK(effects_like<StorePreference>(driver).empty());

    play_moves(game, {"place U 1,0 0", "pass"});
    end_and_show_result(driver, game);
    CHECK(driver.app().get(personal_best({})) == 0);
}

TEST_CASE("The review says who made a costly move of a seat that changed hands", "[result]") {
    const bool computer_slips = GENERATE(false, true);
    Game game = game_of(2, {});
    hand_seat_to(game, 0, computer_slips ? std::nullopt : std::optional(Level::master));
    play_moves(game, {"place F 0,-1 90", "meeple city N", "place U 1,0 0", "pass"});
    hand_seat_to(game, 0, computer_slips ? std::optional(Level::master) : std::nullopt);
    play_moves(game, {"place E 0,1 180", "pass", "end"});
    Driver driver;
    driver.open(review_screen(game));
    driver.send(Reviewed{effects_like<ReviewGame>(driver).back().ticket,
                         std::make_shared<const ai::Review>(*ai::review(game, {.simulations = 1}))});
    driver.press("player 0");
    CHECK(driver.shows("Ada + computer’s costliest moves"));
    driver.press("compare");
    CHECK(driver.shows(computer_slips ? "The computer made this move." : "Ada made this move."));
    check_layout(driver);
}

TEST_CASE("The result fits six long names whose seats changed hands", "[result]") {
    Game game = random_game(six_long_names(), everything(), 3, 30);
    for (std::size_t number = 0; number < max_players; ++number) hand_seat_to(game, number, Level::master);
    while (game.now() < 60 || game.step() != Step::tile) REQUIRE_FALSE(game.play(game.legal_moves().front()));
    Driver driver;
    end_and_show_result(driver, game);
    CHECK(driver.shows("Computer: "));
    check_layout(driver);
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
