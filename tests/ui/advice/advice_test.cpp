#include <catch2/catch.hpp>

#include "ai/advice/hint.hpp"
#include "ui/app/screens.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

// The second player is a computer, and is to place a U.
Game against_the_computer() {
    Game game = game_of(2, {}, {"place E 0,-1 180", "meeple city S"}, {"U"});
    game.set_player(seat(1), {"Ben", Colour::blue, Level::master});
    return game;
}

std::vector<Move> computers_moves() { return {*read_move("place U 1,0 0"), *read_move("meeple road E")}; }

void answer_hints(Driver& driver) {
    const auto request = last_asked<FindHints>(driver);
    driver.send(
        HintsFound{request.ticket, std::make_shared<const std::vector<ai::Hint>>(ai::find_hints(
                                       *request.situation.state, request.situation.drawn, {.simulations = 20}))});
}

}  // namespace

TEST_CASE("A computer's move is asked for once, and played at a pace that can be followed", "[advice]") {
    Driver driver(against_the_computer());
    driver.wait(0.1);
    const auto request = last_asked<ChooseMove>(driver);
    CHECK(id_of(request.situation.drawn) == "U");
    driver.send(MoveChosen{request.ticket, computers_moves()});
    driver.wait(1);
    CHECK(effects_like<SaveGame>(driver).empty());
    driver.wait(4);
    CHECK(driver.saved().now() == 4);
    CHECK(effects_like<ChooseMove>(driver).size() == 1);
}

TEST_CASE("Undo stops the computer, and its late answer is dropped", "[advice]") {
    Driver driver(against_the_computer());
    driver.wait(0.1);
    const Ticket ticket = last_asked<ChooseMove>(driver).ticket;
    driver.key('z', true);
    CHECK(last_asked<StopThinking>(driver).ticket == ticket);
    driver.send(MoveChosen{ticket, computers_moves()});
    driver.wait(5);
    CHECK(driver.saved().now() == 0);
}

TEST_CASE("A hint gives its reason, and can be tried and played", "[advice]") {
    Game game = game_of(2, {}, {}, {"E"});
    game.set_player(seat(1), {"Ben", Colour::blue, Level::apprentice});
    Driver driver(game);
    driver.key('h');
    answer_hints(driver);
    CHECK(driver.shows("Claims and finishes a city: 4, and your meeple comes straight back."));
    check_layout(driver);
    driver.key('1');
    driver.key(Key::enter);
    CHECK(driver.saved().scores()[0] == 4);
    CHECK_FALSE(driver.has("close hints"));
}

}  // namespace bastide::ui::test
