#include "ui/review/own_move.hpp"

#include "rules/survey.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/solving.hpp"
#include "ui/review/reviewing.hpp"

namespace bastide::ui::test {
namespace {

// These are stored for ever, so this must always be read.
constexpr std::string_view stored_own_move =
    R"(place E 0,-2 180;pass|place E 0,1 180;pass|{"format": "bastide-game","version": 2,"players": [{"name": "r)"
    R"(ed","colour": "red"},{"name": "blue","colour": "blue"}],"rules": {"edition": 3,"farmers": true,"unplaceab)"
    R"(le": "discard","expansions": []},"seed": 0,"position": {"tiles": ["D 0,0 0","F 0,-1 90","U 1,0 0"],"figur)"
    R"(es": ["red meeple city N 0,-1","blue meeple road E 1,0"],"scores": [0,0],"to_move": 0,"bag": ["A","B","E")"
    R"(,"E","U","V"]},"deck": ["E"],"moves": []})";

ai::Review::Slip turn_as_slip(const Game& game, std::size_t moment) {
    const ai::Hint made{{game.record().moves[moment], game.record().moves[moment + 1]}};
    return {.moment = moment, .played = made, .better = made};
}

}  // namespace

TEST_CASE("An own move's code brings back the same turn, under any rules and in disguise", "[review]") {
    const auto [players, rules] = GENERATE(std::pair(ada_and_ben(), Rules{}), std::pair(six_long_names(), every_box()),
                                           std::pair(ada_and_ben(), everything()));
    Record record = random_game(players, rules, 5, 90).record();
    record.players[0].head_start = 7;
    const Game game = *Game::open(record);
    const std::vector<std::size_t> moments = ai::tile_moments(game);
    for (std::size_t tile = 0; tile < moments.size(); tile += 7) {
        CAPTURE(tile);
        const std::string code = code_of(own_move_of(game, turn_as_slip(game, moments[tile])));
        CHECK(code.size() < (rules.expansions.empty() ? 1400 : 2400));
        CHECK(code.find(players[0].name) == std::string::npos);
        OwnMove move = read_own_move(code, {static_cast<int>(tile % 4), 1}).value();
        CHECK(move.game.player(seat(0)).name == "Blue");
        for (Move each : move.played.moves()) REQUIRE_FALSE(move.game.play(each));
        const State& after = game.state(moments[tile] + 2);
        CHECK(scores_if_ended(move.game.state()) == scores_if_ended(after));
        CHECK(move.game.to_move() == after.turn.to_move);
        CHECK(move.game.state().bag.size() == after.bag.size());
    }
}

TEST_CASE("A damaged code is no own move", "[review]") {
    REQUIRE(read_own_move(stored_own_move));
    for (std::size_t length = 0; length < stored_own_move.size(); length += 9)
        CHECK_FALSE(read_own_move(stored_own_move.substr(0, length)));
    for (const char* turn : {"place E 9,9 0;pass", "place U 2,0 0;pass", "end;pass", "place E 0,-2 180;end", "pass"})
        CHECK_FALSE(read_own_move(turn + std::string(stored_own_move.substr(stored_own_move.find('|')))));
}

TEST_CASE("An own move comes back in practice, turned and recoloured", "[review]") {
    Driver driver;
    open_review(driver, game_with_an_open_city());
    driver.press("back");
    const Exercise exercise = Learner(driver.app()).comebacks().at(0).exercise;
    const OwnMove move = read_own_move(exercise.code, exercise.disguise).value();
    CHECK(move.better.move.cell != Cell{0, -2});
    CHECK(move.game.player(seat(0)).colour != Colour::red);

    ++driver.today.day;
    driver.wait(1);
    start_round(driver.app(), plan_of("Practice", {exercise}));
    driver.wait(1);
    CHECK(driver.shows("one of your games"));
    make_turn(driver, move.game.state(), move.better);
    CHECK(Learner(driver.app()).strength_in(exercise.subject).right == 1);
}

}  // namespace bastide::ui::test
