#include "ai/advice/lookout.hpp"

#include "rules/figures.hpp"
#include "rules/odds.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

// The copies left that can be laid, on a cell that passes `where`, so that the table passes `test`.
template <class Where, class Test>
int copies_that(const State& state, Where where, Test test) {
    State trial = state;
    int copies = 0;
    for (DesignId design : all_designs) {
        if (state.bag.count(design) == 0) continue;
        bool passes = false;
        Placements(state, design).for_each([&](Tile tile) {
            if (passes || !where(tile.cell)) return;
            trial.assign(state);
            trial.board.lay(tile);
            passes = test(trial);
        });
        if (passes) copies += state.bag.count(design);
    }
    return copies;
}

}  // namespace

int fewest_fitting(const State& state, FeatureId feature, std::optional<DesignId> in_hand) {
    const std::vector<Cell> gaps = survey(state, feature).empty_cells;
    int fewest = state.bag.size() - (in_hand ? 1 : 0);
    for (Cell cell : gaps) fewest = std::min(fewest, odds_for(state, cell, in_hand).copies);
    return fewest;
}

int copies_finishing(const State& state, FeatureId feature) {
    const std::vector<Cell> gaps = survey(state, feature).empty_cells;
    if (gaps.size() != 1) return 0;
    return copies_that(
        state, [&](Cell cell) { return cell == gaps.front(); },
        [&](const State& trial) {
            return trial.board.features().is_finished(trial.board.feature_of(static_cast<NodeId>(feature)));
        });
}

std::optional<WayIn> way_in(const State& state, Seat player) {
    const Board& board = state.board;
    const auto is_beside_last = [&](Cell cell) {
        return std::ranges::any_of(all_sides, [&](Side side) { return beside(board.last().cell, side) == cell; });
    };
    const auto reaches_last = [&](const Standing& figure) {
        for (std::size_t node = index(board.last().first_node); node < index(board.features().next_node()); ++node)
            if (stands_in(state, figure, board.feature_of(static_cast<NodeId>(node)))) return true;
        return false;
    };
    std::optional<WayIn> best;
    for (const Standing& own : state.figures) {
        if (own.owner != player || !is_follower(own.kind) || !reaches_last(own)) continue;
        const SegmentKind kind = board.segment_of(own.node).kind;
        for (const Standing& rival : state.figures) {
            const Set<Seat> leaders = leaders_in(state, board.feature_of(rival.node));
            if (board.segment_of(rival.node).kind != kind || leaders.has(player)) continue;
            const int copies = copies_that(state, is_beside_last, [&](const State& trial) {
                const FeatureId joined = trial.board.feature_of(own.node);
                return stands_in(trial, rival, joined) && leaders_in(trial, joined).has(player);
            });
            if (copies > (best ? best->copies : 0)) best = {kind, leaders, copies};
        }
    }
    return best;
}

}  // namespace bastide::ai
