// A position's tiles may lie so far apart that no view of them all shows any.
#pragma once

#include <vector>

#include "rules/state.hpp"
#include "ui/geometry.hpp"

namespace bastide::ui {

/// Tiles that lie within a few cells of each other. A game that began with one tile is one island.
struct Island {
    Rect extent;
    Cell heart;  ///< The tile nearest to its middle.
};

/// The largest first.
std::vector<Island> islands_of(const Board& board);

bool has_wide_gaps(const Board& board);
/// The same position for a picture, which cannot be panned: each wide gap of empty rows or columns is cut to a few.
/// Every segment keeps its `NodeId`.
State closed_up(const State& state);

}  // namespace bastide::ui
