#include "art/plan/plan.hpp"

#include <memory>
#include <mutex>

namespace bastide::art {
namespace {

void find_clearings(std::vector<SegmentShape>& segments, const Room& room, const LabelGrid& grid) {
    constexpr std::uint8_t step = 4, least_radius = 2;
    for (std::uint8_t y = step / 2; y < 100; y += step)
        for (std::uint8_t x = step / 2; x < 100; x += step) {
            const Point at{x + 0., y + 0.};
            // A room is measured to the nearest unit, so one is kept in hand.
            if (const double radius = room.at(at) - 1; radius >= least_radius)
                segments[grid.at(at)].clearings.push_back({x, y, static_cast<std::uint8_t>(radius)});
        }
    for (SegmentShape& segment : segments) {
        std::ranges::stable_sort(segment.clearings, std::greater(), &Clearing::radius);
        segment.clearings.shrink_to_fit();
    }
}

Plan make_plan(DesignId design, Rotation rotation) {
    const Layout& layout = layout_of(design, rotation);
    Skeleton skeleton = skeleton_of(design, rotation);
    LabelGrid grid(skeleton, layout);
    place_props(skeleton, grid, layout, design_of(design).symbol);
    const std::vector<Point> anchors = find_anchors(skeleton, grid, layout);
    std::vector<SegmentShape> segments;
    segments.reserve(layout.segments.size());
    for (std::size_t segment = 0; segment < layout.segments.size(); ++segment) {
        const Point anchor = anchors[segment];
        segments.push_back({{static_cast<float>(anchor.x), static_cast<float>(anchor.y)}, grid.outline(segment)});
    }
    find_clearings(segments, room_in_fields(skeleton, grid, layout), grid);
    return {std::move(skeleton), layout, LabelRuns(grid), std::move(segments)};
}

}  // namespace

const Plan& plan_of(DesignId design, Rotation rotation) {
    struct Kept {
        std::once_flag once;
        std::unique_ptr<const Plan> plan;
    };
    static std::array<std::array<Kept, all_rotations.size()>, design_count> plans;
    if (design_of(design).is_carcassonne) rotation = Rotation::r0;  // The City is never turned.
    Kept& kept = plans[index(design)][index(rotation)];
    std::call_once(kept.once, [&] { kept.plan = std::make_unique<const Plan>(make_plan(design, rotation)); });
    return *kept.plan;
}

TilePoint clearest_corner(DesignId design, Rotation rotation) {
    const auto room_at = [&props = plan_of(design, rotation).props](TilePoint corner) {
        double room = 2 * tile_units;
        for (const Prop& prop : props)
            room = std::min(room, (prop.at - Point{corner.x, corner.y}).length() - prop.radius);
        return room;
    };
    return std::ranges::max({TilePoint{0, 0}, {tile_units, 0}, {0, tile_units}, {tile_units, tile_units}}, {}, room_at);
}

std::optional<TilePoint> place_of_coat_of_arms(DesignId design, Rotation rotation) {
    for (const Prop& prop : plan_of(design, rotation).props)
        if (prop.kind == PropKind::badge && prop.badge == BadgePicture::coat_of_arms)
            return TilePoint{static_cast<float>(prop.at.x), static_cast<float>(prop.at.y)};
    return std::nullopt;
}

const SegmentShape& shape_of(DesignId design, Rotation rotation, SegmentIndex segment) {
    return plan_of(design, rotation).segments[index(segment)];
}

std::optional<SegmentIndex> segment_at(DesignId design, Rotation rotation, TilePoint point) {
    const bool on_tile = point.x >= 0 && point.x <= tile_units && point.y >= 0 && point.y <= tile_units;
    if (!on_tile) return std::nullopt;
    const Label label = plan_of(design, rotation).labels.at({point.x, point.y});
    if (label >= unclaimed) return std::nullopt;
    return static_cast<SegmentIndex>(label);
}

}  // namespace bastide::art
