#pragma once

#include <catch2/catch.hpp>
#include <string_view>

#include "art/picture.hpp"
#include "art/shapes.hpp"
#include "rules/tiles.hpp"

namespace bastide::art {

inline DesignId design_named(std::string_view id) {
    for (std::size_t design = 0; design < design_count; ++design)
        if (designs[design].id.data() == id) return static_cast<DesignId>(design);
    FAIL("no design is called " << id);
    return {};
}

/// A point on the tile's edge, so many units clockwise from the start of a side.
inline TilePoint on_side(Side side, float along) {
    const std::array<TilePoint, 4> points{{{along, 0}, {100, along}, {100 - along, 100}, {0, 100 - along}}};
    return points[index(side)];
}

inline bool reaches_half(const Layout& layout, std::size_t half) {
    return std::ranges::any_of(layout.segments,
                               [&](const Segment& field) { return field.reaches(static_cast<HalfSide>(half)); });
}

/// Whether a side meets another of the City's tiles.
inline bool is_within_city(DesignId design, Side side) {
    if (!design_of(design).is_carcassonne) return false;
    const Cell cell = cell_in_city(design);
    return std::array{cell.y > 0, cell.x < 3, cell.y<2, cell.x> 0}[index(side)];
}

/// Calls `check` with every design in every rotation that it may lie in, and names the tile in any failure.
template <class Check>
void for_every_tile(Check check) {
    for (std::size_t design = 0; design < design_count; ++design)
        for (Rotation rotation : all_rotations) {
            if (designs[design].is_carcassonne && rotation != Rotation::r0) continue;
            INFO("tile " << designs[design].id.data() << " turned " << 90 * index(rotation));
            check(TilePicture{static_cast<DesignId>(design), rotation});
        }
}

/// Calls `check` with the tile, the index and the segment, for every segment of every tile.
template <class Check>
void for_every_segment(Check check) {
    for_every_tile([&](const TilePicture& tile) {
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t number = 0; number < layout.segments.size(); ++number) {
            INFO("segment " << number);
            check(tile, static_cast<SegmentIndex>(number), layout.segments[number]);
        }
    });
}

}  // namespace bastide::art
