#include "ai/advice/lookout.hpp"

#include "rules/figures.hpp"
#include "rules/odds.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

// The empty cells that a road, city or field runs into.
std::set<Cell> cells_at_edge(const Board& board, FeatureId feature) {
    std::set<Cell> cells;
    board.features().for_each_node(feature, [&](NodeId node) {
        const Segment& segment = board.segment_of(node);
        for (Side side : all_sides) {
            const bool reaches = segment.reaches(side) || segment.reaches(static_cast<HalfSide>(2 * index(side))) ||
                                 segment.reaches(static_cast<HalfSide>(2 * index(side) + 1));
            const Cell cell = beside(board.tile_of(node).cell, side);
            if (reaches && board.at(cell) == nullptr) cells.insert(cell);
        }
    });
    return cells;
}

// The copies left that can be laid on one of these cells so that the table passes the test.
template <class Test>
int copies_that(const State& state, const std::set<Cell>& cells, Test test) {
    if (cells.empty() || !will_draw(state)) return 0;
    State trial = state;
    int copies = 0;
    for (DesignId design : all_designs) {
        if (state.bag.count(design) == 0) continue;
        bool passes = false;
        Placements(state, design).for_each([&](Tile tile) {
            if (passes || !cells.contains(tile.cell)) return;
            trial.assign(state);
            trial.board.lay(tile);
            passes = test(trial);
        });
        if (passes) copies += state.bag.count(design);
    }
    return copies;
}

}  // namespace

Gaps gaps_of(const State& state, FeatureId feature) {
    Gaps gaps{.fewest_fitting = state.bag.size()};
    for (Cell cell : survey(state, feature).empty_cells) {
        ++gaps.count;
        if (state.board.sites().find(cell) == SiteId::none) continue;  // a corner that no tile touches asks nothing yet
        const int copies = odds_for(state, cell).copies;
        gaps.fewest_fitting = std::min(gaps.fewest_fitting, copies);
        gaps.most_fitting = std::max(gaps.most_fitting, copies);
        gaps.has_hole |= copies == 0 && is_hole(state, cell);
    }
    gaps.can_fill = will_draw(state) && !gaps.has_hole && gaps.count <= tiles_to_come(state);
    return gaps;
}

int copies_finishing(const State& state, FeatureId feature) {
    const std::set<Cell> gaps = cells_at_edge(state.board, feature);
    if (gaps.size() != 1) return 0;
    return copies_that(state, gaps, [&](const State& trial) {
        return trial.board.features().is_finished(trial.board.feature_of(static_cast<NodeId>(feature)));
    });
}

int copies_breaking_in(const State& state, Seat player, FeatureId feature) {
    const Board& board = state.board;
    if (leaders_in(state, feature).has(player)) return 0;
    const std::set<Cell> edge = cells_at_edge(board, feature);
    std::set<Cell> between;
    for (const PlacedFigure& own : state.figures) {
        const FeatureId held = board.feature_of(own.node);
        if (own.owner != player || held == feature || board.features().kind(held) != board.features().kind(feature))
            continue;
        for (Cell cell : cells_at_edge(board, held))
            if (edge.contains(cell)) between.insert(cell);
    }
    return copies_that(state, between, [&](const State& trial) {
        return leaders_in(trial, trial.board.feature_of(static_cast<NodeId>(feature))).has(player);
    });
}

std::set<Cell> dragon_reach(const State& state) {
    std::set<Cell> reach;
    if (state.turn.step != Step::dragon) return reach;
    const auto walked = std::make_unique<State>();
    for (Move step : moves_open(state)) {
        walked->assign(state);
        play(*walked, step);
        reach.insert(step.cell);
        reach.merge(dragon_reach(*walked));
    }
    return reach;
}

Sequel sequel_of(const State& state, const Choice& choice) {
    Sequel sequel{state};
    State& now = sequel.state;
    play(now, choice, &sequel.events);
    while (now.turn.step == Step::dragon) play_as_table(now, moves_open(now).front(), &sequel.events);
    while (now.turn.step == Step::deploy && !now.turn.at_end) {
        for (Move move : moves_open(now))
            if (const auto spot = spot_of(now, move))
                sequel.offers.push_back({now.turn.to_move, move, now.board.feature_at(*spot)});
        play_as_table(now, Move::pass(), &sequel.events);
    }
    return sequel;
}

}  // namespace bastide::ai
