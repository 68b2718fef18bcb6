// Where each segment of a tile lies. A tile is 100 units square, with y growing south.
// A design is planned on first use, in a few milliseconds, and kept; any thread may ask.
#pragma once

#include <optional>
#include <vector>

#include "bastide/vocabulary.hpp"

namespace bastide::art {

inline constexpr float tile_units = 100;

struct TilePoint {
    float x = 0, y = 0;
};

/// A disc of a field that is clear of its borders, its landmarks and the tile's edge.
struct Clearing {
    std::uint8_t x = 0, y = 0, radius = 0;
};

struct SegmentShape {
    TilePoint anchor;                             ///< Where a figure stands.
    std::vector<std::vector<TilePoint>> outline;  ///< Closed loops, to be filled even-odd.
    std::vector<Clearing> clearings;              ///< Of a field: one every few units, the widest first.
};

const SegmentShape& shape_of(DesignId design, Rotation rotation, SegmentIndex segment);

/// The segment that shows at a point, if any does.
std::optional<SegmentIndex> segment_at(DesignId design, Rotation rotation, TilePoint point);

}  // namespace bastide::art
