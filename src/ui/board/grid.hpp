// Between the table's cells and the window's points. An "extent" is a rectangle measured in cells.
#pragma once

#include <span>

#include "rules/state.hpp"
#include "ui/scene.hpp"

namespace bastide::ui {

constexpr Rect extent_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y), 1, 1}; }
/// There must be at least one.
Rect extent_of(std::span<const Cell> cells);
Rect rect_of(const Grid& grid, Rect extent);

/// The grid that centres an extent in an area, with tiles no larger than `most` and a whole number of pixels.
Grid fitted(Rect extent, Rect area, float most, float scale);

Cell cell_at(const Grid& grid, Point point);
/// The segment that shows at a point of a tile that is drawn in `rect`.
std::optional<SegmentIndex> segment_at(Tile tile, Rect rect, Point point);
std::optional<Spot> spot_at(const Grid& grid, const Board& board, Point point);

/// Where a figure stands, on a tile that is drawn in `rect`.
Point anchor_in(Rect rect, Tile tile, SegmentIndex segment);
Point anchor_of(const Grid& grid, const Board& board, Spot spot);

/// The two ends of one side of a rectangle.
std::array<Point, 2> ends_of(Rect rect, Side side);

}  // namespace bastide::ui
