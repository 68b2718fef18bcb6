#include <cmath>
#include <set>

#include "ai/baselines.hpp"
#include "ai/census.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/match.hpp"
#include "ai/opponent.hpp"
#include "ai/random_play.hpp"
#include "ai/search/search.hpp"
#include "ai/sequential_test.hpp"
#include "ai/thinking.hpp"
#include "rules/draw.hpp"
#include "rules/setup.hpp"
#include "support/sweep.hpp"

namespace bastide::test {
namespace {

bool is_legal(State state, const ai::Choice& choice) {
    return std::ranges::all_of(choice.moves(), [&](Move move) {
        if (refusal_of(state, move)) return false;
        play(state, move);
        return true;
    });
}

State after_random_turns(const Rules& rules, std::size_t players, int tiles_left) {
    State state = new_game(rules, players);
    ai::QuickDice dice(players);
    MoveList room;
    while (state.bag.size() > tiles_left || ai::is_pending(state))
        ai::play_randomly(state, ai::random_draw(state, dice), dice, room, [](const Move&) {});
    return state;
}

}  // namespace

TEST_CASE("Every opponent makes legal moves, under any rules and at any stage", "[opponents]") {
    const std::size_t players = GENERATE(1, 2, 6);
    Rules rules = whole_box();
    rules.edition = static_cast<Edition>(1 + players % 3);
    rules.unplaceable = Unplaceable::put_back;
    for (int tiles_left : sweep<std::vector<int>>({154, 90, 5, 2, 1}, {154, 2})) {
        const State state = after_random_turns(rules, players, tiles_left);
        const DesignId drawn = deal(state, 1);
        for (Level level : sweep(std::vector(ladder.begin(), ladder.end()), {Level::beginner, Level::master}))
            CHECK(is_legal(state, ai::choose(level, state, drawn, {.simulations = 10})));
        CHECK(is_legal(state, ai::greedy_choice(state, drawn, 1)));
        CHECK(is_legal(state, ai::uct_choice(state, drawn, {.simulations = 32, .threads = 2})));
    }
}

TEST_CASE("Every opponent plays whole games with everything in the box, and solo, that replay", "[opponents]") {
    using enum ai::Contender;
    using Entrants = std::vector<ai::Entrant>;
    const Rules most = sweep(whole_box(), {.farmers = false, .expansions = {Expansion::count}});
    const auto [rules, contenders] = GENERATE_COPY(table<Rules, Entrants>(
        {{most, sweep(Entrants{random, greedy, uct, beginner, mason, master}, {random, greedy, uct, beginner, master})},
         {solo_rules(), {random, greedy, uct}},
         {solo_rules(), {beginner, journeyman, master}}}));
    Record record;
    std::make_unique<ai::Match>(rules, contenders, ai::Budget{.simulations = 8, .seed = 2})->play_game(&record);
    CHECK(sound(Game::open(record)).step() == Step::over);
}

TEST_CASE("A search that is stopped before it begins still gives a legal move", "[opponents]") {
    std::stop_source source;
    source.request_stop();
    const State state = after_random_turns({}, 2, GENERATE(40, 2));
    const ai::Budget budget{.time = std::chrono::hours(1), .stop = source.get_token()};
    CHECK(is_legal(state, ai::choose(Level::master, state, deal(state, 1), budget)));
    CHECK(is_legal(state, ai::uct_choice(state, deal(state, 1), budget)));
}

TEST_CASE("A search that is out of time does not weigh every use of a portal on a wide table", "[opponents]") {
    State state = new_game({.expansions = {Expansion::princess_dragon}}, 2);
    const DesignId portal = tile("PD29");
    MoveList moves;
    while (state.bag.size() > 20) {
        legal_moves(state,
                    state.bag.drawable().front() == portal ? state.bag.drawable().back() : state.bag.drawable().front(),
                    moves);
        play(state, moves[0]);  // which never places a figure, so the portal can reach every feature
    }
    REQUIRE(state.turn.step == Step::figure);
    play(state, Move::pass());
    std::make_unique<ai::Judge>()->settle(state);
    REQUIRE_FALSE(draw_objection(state, portal));

    const std::size_t all = std::make_unique<ai::Judge>()->options(state, portal).size();
    REQUIRE(all > 5 * ai::Judge::always_weighed);
    const ai::Meter ample({.simulations = 1});
    CHECK(std::make_unique<ai::Judge>(ample)->options(state, portal).size() == all);
    const ai::Meter spent({.simulations = 0});
    const auto hurried = std::make_unique<ai::Judge>(spent);
    std::set<Cell> cells_weighed;
    for (const ai::Option& option : hurried->options(state, portal)) cells_weighed.insert(option.choice.move.cell);
    CHECK(hurried->options(state, portal).size() < 2 * ai::Judge::always_weighed);

    const std::vector<ai::Ranked> ranked = ai::search(state, portal, {.simulations = 0});
    CHECK(is_legal(state, ranked.front().choice));
    CHECK(std::ranges::all_of(ranked,
                              [&](const ai::Ranked& each) { return cells_weighed.contains(each.choice.move.cell); }));
}

TEST_CASE("A search by simulations repeats exactly, on several threads too", "[opponents]") {
    const State state = after_random_turns({}, 2, 60);
    const ai::Budget budget{.simulations = 200, .threads = 3, .seed = 5};
    CHECK(ai::choose(Level::master, state, deal(state, 1), budget) ==
          ai::choose(Level::master, state, deal(state, 1), budget));
}

TEST_CASE("No level can tell two games apart that differ only in the draws to come", "[opponents]") {
    const auto choice_in = [](Level level, std::uint32_t seed, const std::vector<DesignId>& deck) {
        const Game game =
            sound(Game::open({.players = {{"Ada", Colour::red}, {"Ben", Colour::blue}}, .seed = seed, .deck = deck}));
        return ai::choose(level, game.state(), game.tile_in_hand().value(), {.simulations = 60, .seed = 1});
    };
    for (Level level : ladder)
        CHECK(choice_in(level, 1, {tile("F"), tile("E"), tile("E")}) ==
              choice_in(level, 2, {tile("F"), tile("U"), tile("B")}));
}

TEST_CASE("The baselines take a large city that is there for the taking", "[opponents]") {
    const Table table(city_to_break_into("G U U V"));
    CHECK(ai::greedy_choice(table.state(), tile("G"), 1).move.cell == Cell{1, 0});
    CHECK(ai::uct_choice(table.state(), tile("G"), {.simulations = 1500}).move.cell == Cell{1, 0});
}

TEST_CASE("Copying the part of a state in use leaves nothing of the old one", "[engine]") {
    const State early = after_random_turns(whole_box(), 2, 150);
    State reused = after_random_turns(whole_box(), 3, 1);
    reused.assign(early);
    State plain = early;
    MoveList room;
    for (State* state : {&reused, &plain}) {
        ai::QuickDice dice(9);
        ai::play_out(*state, dice, room);
    }
    CHECK(position_of(reused) == position_of(plain));
}

TEST_CASE("The engine's counts are those of the rules", "[engine]") {
    CHECK(ai::count_turn_sequences(new_game({}, 2), 1) == 484);
    CHECK(ai::count_turn_sequences(new_game({}, 2), 2) == 329'444);
    const ai::Census census = ai::take_census({}, 2, 1000, 1);
    CHECK(census.placements.mean() == Approx(27.24).margin(0.3));
    CHECK(census.figures.mean() == Approx(15.60).margin(0.2));
    CHECK(census.points.mean() == Approx(38.83).margin(1.2));
}

TEST_CASE("A match plays each deal from every seat, and records games that replay", "[match]") {
    const auto match = std::make_unique<ai::Match>(
        Rules{}, std::vector<ai::Entrant>{ai::Contender::random, ai::Contender::greedy}, ai::Budget{.seed = 4});
    std::array<Record, 4> records;
    double greedy_points = 0;
    for (Record& record : records) {
        match->play_game(&record);
        const Game game = sound(Game::open(record));
        CHECK(game.step() == Step::over);
        CHECK(game.record().deck.empty());  // so the seed dealt every tile
        greedy_points += game.scores()[record.players[0].name == "greedy" ? 0 : 1];
    }
    CHECK(records[0].seed == records[1].seed);
    CHECK(records[0].players[0].name == records[1].players[1].name);
    CHECK(records[1].seed != records[2].seed);
    CHECK(match->results()[1].score.total() == greedy_points);
    CHECK(match->results()[1].wins == 4);
}

TEST_CASE("A match plays two tunings of one level against each other", "[match]") {
    ai::Entrant idle(ai::Contender::architect);
    idle.tuning.claiming = idle.tuning.farming = 0;
    const auto match =
        std::make_unique<ai::Match>(Rules{}, std::vector<ai::Entrant>{idle, ai::Contender::architect}, ai::Budget{});
    Record record;
    match->play_game(&record);
    CHECK(record.players[0].name == "architect 1");
    const Game game = sound(Game::open(record));
    Scores farmers{};
    for (std::size_t moment = 0; moment < record.moves.size(); ++moment)
        if (write_move(record.moves[moment]).starts_with("meeple field")) ++farmers[game.state(moment).turn.to_move];
    CHECK(farmers[red] == 0);
    CHECK(farmers[blue] > 0);
}

TEST_CASE("The sequential test passes a stronger player and fails an equal one, nineteen times in twenty", "[match]") {
    Dice dice(1);
    const auto passes_of = [&](float share) {
        int passes = 0;
        for (int trial = 0; trial < 100; ++trial) {
            ai::SequentialTest test(0, 147);  // 50% and 70%
            while (test.verdict() == ai::SequentialTest::Verdict::undecided)
                test.add_pair((dice.fraction() < share ? 1 : 0) + (dice.fraction() < share ? 1 : 0));
            passes += test.verdict() == ai::SequentialTest::Verdict::passed ? 1 : 0;
        }
        return passes;
    };
    CHECK(passes_of(0.7F) >= 90);
    CHECK(passes_of(0.5F) <= 10);
}

TEST_CASE("With only pairs won and pairs lost, the sequential test is Wald's for a coin", "[match]") {
    ai::SequentialTest test(0, 400 * std::log10(1.5));  // 50% and 60%
    for (int pair = 0; pair < 30; ++pair) test.add_pair(pair < 20 ? 2 : 0);
    CHECK(test.log_likelihood_ratio() == Approx(20 * std::log(1.2) + 10 * std::log(0.8)).margin(0.01));
}

TEST_CASE("Confidence intervals are the textbook's", "[match]") {
    ai::Average average;
    average.add(2);
    CHECK_FALSE(average.margin());
    average.add(4);
    CHECK(*average.margin() == Approx(1.96));
    CHECK(ai::share_interval(50, 100).low == Approx(0.4038).margin(0.0001));
    CHECK(ai::share_interval(10, 10).low == Approx(0.7225).margin(0.0001));
}

}  // namespace bastide::test
