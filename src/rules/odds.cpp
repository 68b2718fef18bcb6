#include "rules/odds.hpp"

#include <bit>

#include "rules/mechanics/river.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"

namespace bastide {
namespace {

bool fits_somehow(const State& state, DesignId design, Cell cell) {
    return std::ranges::any_of(all_rotations, [&](Rotation rotation) {
        return !placement_refusal(state, {design, cell, rotation});
    });
}

// Playing a tile can free others to be drawn: the fork the rest of the river, say, or a volcano the dragon's tiles.
Bag bag_after(State state, DesignId in_hand) {
    const Placements placements(state, in_hand);
    play(state, placements.empty() ? set_aside(state.rules, in_hand) : Move::place(placements[0]));
    return state.bag;
}

}  // namespace

Odds odds_for(const State& state, Cell cell, std::optional<DesignId> in_hand) {
    const Bag bag = in_hand ? bag_after(state, *in_hand) : state.bag;
    Odds odds{.drawable = static_cast<int>(bag.drawable().size()), .left = static_cast<int>(bag.size())};
    odds.river_comes_first = river::tiles_left(state).tiles > (in_hand ? 1 : 0);
    for (DesignId design : all_designs) {
        if (bag.count(design) == 0 || !fits_somehow(state, design, cell)) continue;
        odds.designs.push_back(design);
        odds.copies += bag.count(design);
        if (std::ranges::binary_search(bag.drawable(), design)) odds.drawable_copies += bag.count(design);
    }
    return odds;
}

bool is_hole(const State& state, Cell cell) {
    const auto fills = [&](DesignId design) {
        return state.bag.count(design) > 0 && fits_somehow(state, design, cell);
    };
    return std::ranges::none_of(all_designs, fills) && !river::may_yet_reach(state, cell);
}

std::vector<Cell> open_cells(const Board& board) {
    std::vector<Cell> cells;
    for (std::size_t word = 0; word < board.sites().words(); ++word)
        for (std::uint64_t rest = board.sites().open(word); rest != 0; rest &= rest - 1)
            cells.push_back(board.sites().cell(static_cast<Slot>(64 * word + std::countr_zero(rest))));
    return cells;
}

std::vector<Cell> holes(const State& state) {
    std::vector<Cell> cells = open_cells(state.board);
    std::erase_if(cells, [&](Cell cell) { return !is_hole(state, cell); });
    return cells;
}

std::vector<Figure> trapped_figures(const State& state, const std::vector<Cell>& holes) {
    std::vector<Figure> trapped;
    if (holes.empty()) return trapped;
    for (const PlacedFigure& figure : state.figures) {
        const FeatureId feature = state.board.feature_of(figure.node);
        if (state.board.features().kind(feature) == SegmentKind::field || figure.kind == FigureKind::abbot) continue;
        const std::vector<Cell> needed = survey(state, feature).empty_cells;
        if (std::ranges::find_first_of(needed, holes) != needed.end()) trapped.push_back(state.figure(figure));
    }
    return trapped;
}

}  // namespace bastide
