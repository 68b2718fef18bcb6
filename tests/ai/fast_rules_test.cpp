// The evaluation's fast versions of the rules, held against the rules themselves.
#include <cmath>
#include <map>
#include <set>

#include "ai/advice/lookout.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/random_play.hpp"
#include "ai/thinking.hpp"
#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "rules/worth.hpp"

namespace bastide::test {
namespace {

// Visits the table before each draw of a random game.
template <class Visit>
void for_each_turn(const Rules& rules, std::uint64_t seed, Visit visit) {
    State state = new_game(rules, 2 + seed % 3);
    ai::QuickDice dice(seed);
    MoveList room;
    while (state.turn.step != Step::over) {
        CAPTURE(seed, state.draws);
        if (state.turn.step == Step::tile) visit(state);
        ai::play_randomly(state, ai::random_draw(state, dice), dice, room, [](const Move&) {});
    }
}

std::map<Cell, ai::Needs> needs_by_cell(const ai::Frontier& frontier) {
    std::map<Cell, ai::Needs> needs;
    for (const ai::Gap& gap : frontier.gaps()) needs[gap.cell] = gap.needs;
    return needs;
}

}  // namespace

TEST_CASE("The evaluation counts the tiles that the rules would let fit a gap, or close it", "[evaluation]") {
    const std::uint64_t seed = GENERATE(0, 1, 2);
    const auto tiles = std::make_unique<ai::FittingTiles>();
    ai::Frontier frontier;
    for_each_turn(seed == 0 ? Rules{} : whole_box(), seed, [&](const State& state) {
        tiles->update(state.bag);
        if (state.draws % 4 != 0 || design_of(state.bag.drawable().front()).is_river()) return;
        frontier.read(state);
        REQUIRE(frontier.gaps().size() == open_cells(state.board).size());
        for (const ai::Gap& gap : frontier.gaps()) {
            REQUIRE(tiles->fitting(gap.needs) == odds_for(state, gap.cell).copies);
            if (gap.ways.size() != 1) continue;
            const FeatureId way = state.board.feature_of(gap.ways[0].node);
            if (state.board.features().open(way) == 1)
                REQUIRE(tiles->closing(gap.needs, gap.ways[0].port) == ai::copies_finishing(state, way));
        }
    });
}

TEST_CASE("A frontier that is kept up tile by tile is the one that is read afresh", "[evaluation]") {
    ai::Frontier kept;
    ai::Frontier fresh;
    std::size_t tiles = 0;
    for_each_turn(whole_box(), 3, [&](const State& state) {
        if (tiles == 0)
            kept.read(state);
        else if (tiles < state.board.tiles().size())
            kept.add_last_tile(state);
        tiles = state.board.tiles().size();
        fresh.read(state);
        REQUIRE(needs_by_cell(kept) == needs_by_cell(fresh));
        for (const ai::Gap& gap : kept.gaps()) {
            REQUIRE(gap.approaches == 4 - std::ranges::count(gap.beside, ai::Gap::none));
            for (Side side : all_sides) {
                const auto near = std::ranges::find(kept.gaps(), beside(gap.cell, side), &ai::Gap::cell);
                if (gap.beside[index(side)] != (near == kept.gaps().end() ? ai::Gap::none : near - kept.gaps().begin()))
                    FAIL("A gap does not know the one beside it");
            }
            for (const auto& end : gap.ways) {
                const FeatureId way = state.board.feature_of(end.node);
                const Tally counted = tally(state.board, way);
                REQUIRE(kept.stake(way).finished == worth(state.rules, counted, true).total());
                REQUIRE(kept.stake(way).unfinished == worth(state.rules, counted, false).total());
            }
        }
    });
}

TEST_CASE("A judge that has met a position weighs few of its choices, and finds one as good", "[evaluation]") {
    const auto judge = std::make_unique<ai::Judge>();
    std::size_t all = 0;
    std::size_t weighed = 0;
    for_each_turn({}, 0, [&](const State& state) {
        if (state.draws % 12 != 5) return;
        const DesignId drawn = state.bag.drawable().back();
        const auto best_lead = [&](const std::vector<ai::Option>& options, std::size_t& count) {
            count += options.size();
            return ai::lead_of(state, ai::best_of(state, options).outlook, state.turn.to_move);
        };
        const float best = best_lead(judge->options(state, drawn), all);
        judge->promising_options(state, drawn, 1.5);
        CHECK(best_lead(judge->promising_options(state, drawn, 1.5), weighed) == Approx(best).margin(0.5));
    });
    CHECK(3 * weighed < all);
}

TEST_CASE("A forecast stays near the points on the table where the sides are not alike", "[evaluation]") {
    State alone = new_game({}, 1);
    State left = new_game({}, 3);
    play(left, Move::leave(seat(1)));
    State two_to_one = new_game({}, 3);
    agree_terms(two_to_one, {.teams = {0, 1, 0}});
    for (const State* state : {&alone, &left, &two_to_one})
        CHECK(std::abs(ai::lead_of(*state, std::make_unique<ai::Judge>()->outlook(*state), red)) < 80);
}

TEST_CASE("Every weight has its place in one row, and every row its own name", "[evaluation]") {
    const auto weights = std::make_unique<ai::Weights>();
    std::set<std::string> names;
    std::size_t bytes = 0;
    for (const ai::WeightRow& row : ai::rows_of(*weights)) {
        REQUIRE(names.insert(row.name).second);
        REQUIRE(reinterpret_cast<const char*>(row.weights.data()) ==
                reinterpret_cast<const char*>(weights.get()) + bytes);
        bytes += row.weights.size_bytes();
    }
    CHECK(bytes == sizeof(ai::Weights));
}

TEST_CASE("The evaluation starts from the points that the final scoring would pay", "[evaluation]") {
    const std::uint64_t seed = GENERATE(range(0, 12));
    Rules rules = whole_box();
    if (seed % 3 == 0) {  // it takes a city's first field for the one that pays, which only a pig can make untrue
        rules.edition = seed % 2 == 0 ? Edition::first : Edition::second;
        rules.expansions.remove(Expansion::traders_builders);
    }
    const auto judge = std::make_unique<ai::Judge>();
    for_each_turn(rules, seed, [&](const State& state) {
        Scores points = scores_if_ended(state);
        for (const Award& award : awards_if_ended(state))
            if (award.source == Source::fairy) points[award.payments[0].seat] -= award.payments[0].sum.total();
        judge->outlook(state);
        for (std::size_t player = 0; player < state.players; ++player)
            REQUIRE(judge->counter().points(seat(player)) == static_cast<float>(points[player]));
    });
}

}  // namespace bastide::test
