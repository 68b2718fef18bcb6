// The order in which a finger would count a feature's tiles.
#pragma once

#include "bastide/award.hpp"
#include "rules/state.hpp"

namespace bastide::ui {

/// Each of `feature.tiles` once. A road or city goes from one end, on from neighbour to neighbour, and clockwise if it
/// is a loop; a tile that it is on twice counts where it is first reached. The square round a monastery or garden goes
/// row by row.
struct CountedTile {
    Cell cell;
    std::optional<SegmentIndex> segment;  ///< The feature's own, if it has one there.
};
std::vector<CountedTile> in_counting_order(const Board& board, const Feature& feature);

}  // namespace bastide::ui
