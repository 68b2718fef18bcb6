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

std::optional<TilePoint> place_of_coat_of_arms(DesignId design, Rotation rotation);

/// The corner that lies furthest from the badges and landmarks.
TilePoint clearest_corner(DesignId design, Rotation rotation);

/// A rectangle in the City of Carcassonne, in cells from the north-west corner of its tile CO1.
struct CityRect {
    float x = 0, y = 0, width = 0, height = 0;
};

/// Where one of the City's tiles lies in it: CO1 at 0,0, and CO12 at 3,2.
Cell cell_in_city(DesignId design);
/// All of a quarter. The four do not overlap.
CityRect quarter_of_city(Quarter quarter);
/// The open place in it, where followers wait.
CityRect court_of_quarter(Quarter quarter);

}  // namespace bastide::art
