// All that is known of a tile's geometry. A tile is planned, turned and only then painted, so its houses stay upright.
#pragma once

#include <vector>

#include "art/plan/labels.hpp"
#include "art/plan/room.hpp"
#include "art/plan/skeleton.hpp"
#include "art/shapes.hpp"

namespace bastide::art {

struct Plan : Skeleton {
    const Layout& layout;
    LabelRuns labels;
    std::vector<SegmentShape> segments;

    bool shows(SegmentKind kind, Point point) const { return is_kind(layout, labels.at(point), kind); }
    Point anchor(std::size_t segment) const { return {segments[segment].anchor.x, segments[segment].anchor.y}; }
};

/// Made on first use and kept. Any thread may ask.
const Plan& plan_of(DesignId design, Rotation rotation);

/// Half the side of a garden's hedge, as a share of its prop's radius.
inline constexpr double garden_extent = .83;

/// The room on the grass, round the landmarks that have been placed.
Room room_in_fields(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout);
/// Gives each landmark and badge the roomiest spot that suits it.
void place_props(Skeleton& skeleton, LabelGrid& grid, const Layout& layout, Symbol symbol);
/// By segment: where a figure hides least, and keeps clear of figures on the others.
std::vector<Point> find_anchors(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout);

}  // namespace bastide::art
