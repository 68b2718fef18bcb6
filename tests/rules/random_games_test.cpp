#include "record/deal.hpp"
#include "rules/placement.hpp"
#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "support/random_game.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

std::vector<Rules> every_combination() {
    std::vector<Rules> all;
    for (unsigned bits = 0; bits < 1U << all_expansions.size(); ++bits) {
        Set<Expansion> with;
        for (Expansion expansion : all_expansions)
            if ((bits >> index(expansion) & 1U) != 0) with.add(expansion);
        if (with.has(Expansion::river) && with.has(Expansion::river_2)) continue;
        for (Edition edition : {Edition::first, Edition::second, Edition::third})
            for (bool farmers : {true, false})
                for (Unplaceable choice : {Unplaceable::discard, Unplaceable::put_back})
                    all.push_back({edition, farmers, choice, with});
    }
    return all;
}

std::string as_saved(const Record& record) {
    const auto game = Game::open(record);
    return game ? write_game(*game) : "(it does not replay)";
}

std::size_t perft(const State& state, int turns) {
    std::size_t count = 0;
    std::vector<DesignId> drawable(state.bag.drawable().begin(), state.bag.drawable().end());
    drawable.erase(std::unique(drawable.begin(), drawable.end()), drawable.end());
    MoveList figure_moves;
    for (DesignId design : drawable) {
        Placements(state, design).for_each([&](Tile tile) {
            State laid = state;
            play(laid, Move::place(tile));
            legal_moves(laid, design, figure_moves);
            if (turns == 1) {
                count += figure_moves.size();
                return;
            }
            for (Move move : figure_moves) {
                State next = laid;
                play(next, move);
                count += perft(next, turns - 1);
            }
        });
    }
    return count;
}

}  // namespace

TEST_CASE("Random games under every combination of rules agree with a plain flood fill and plain scoring", "[random]") {
    const std::vector<Rules> combinations = every_combination();
    REQUIRE(combinations.size() == 576);
    Dice dice(1);
    for (std::uint32_t seed = 0; seed < combinations.size(); ++seed) {
        const Rules& rules = combinations[seed];
        const RandomGame game = play_checked(rules, 1 + dice.below(rules.most_players()), seed);
        if (!game.fault.empty()) FAIL("after the last move, it is untrue that " << game.fault << as_saved(game.record));

        // Saving is slow in a debug build. Each set of expansions has 12 games, so one in 13 meets every rule.
        if (seed % 13 != 0) continue;
        const Game reopened = sound(read_game(as_saved(game.record)));
        CHECK(reopened.record() == game.record);
        CHECK(reopened.position() == game.last);
    }
}

TEST_CASE("A base game has 484 first turns and 329,444 sequences of two", "[perft]") {
    CHECK(perft(new_game({}, 2), 1) == 484);
    CHECK(perft(new_game({}, 2), 2) == 329'444);
}

TEST_CASE("Uniformly random base games have the known means", "[random]") {
    constexpr int games = 4000;
    double tiles = 0;
    double placements = 0;
    double meeples = 0;
    double points = 0;
    Dice dice(2);
    MoveList figure_moves;
    for (std::uint32_t seed = 0; seed < games; ++seed) {
        State state = new_game({}, 2);
        while (state.turn.step != Step::over) {
            const DesignId drawn = deal(state, seed);
            const Placements choices(state, drawn);
            if (choices.empty()) {
                play(state, Move::discard(drawn));
                continue;
            }
            ++tiles;
            placements += static_cast<double>(choices.size());
            play(state, Move::place(choices[dice.below(choices.size())]));
            legal_moves(state, drawn, figure_moves);
            const Move move = figure_moves[dice.below(figure_moves.size())];
            meeples += move.kind == MoveKind::figure ? 1 : 0;
            play(state, move);
        }
        points += state.scores[red] + state.scores[blue];
    }
    CHECK(placements / tiles == Approx(27.24).margin(0.15));
    CHECK(meeples / games == Approx(15.60).margin(0.1));
    CHECK(points / games == Approx(38.83).margin(0.6));  // three standard errors: 11.4 over the root of 4000
}

}  // namespace bastide::test
