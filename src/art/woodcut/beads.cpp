// A rim would be taken for a wall or a road, so a lit feature has a string of beads.
#include "art/line_art.hpp"
#include "art/woodcut/woodcut.hpp"

namespace bastide::art {

std::vector<TilePoint> beads_round(DesignId design, Rotation rotation, SegmentIndex segment, Set<Side> goes_on,
                                   float spacing, float gap) {
    const Plan& plan = plan_of(design, rotation);
    const bool is_field = plan.layout[segment].kind == SegmentKind::field;
    const auto is_on_seam = [&](Point at) {
        const std::array distances{at.y, 100 - at.x, 100 - at.y, at.x};
        return std::ranges::any_of(all_sides,
                                   [&](Side side) { return goes_on.has(side) && distances[index(side)] < 1; });
    };
    std::vector<TilePoint> beads;
    for (const auto& loop : plan.segments[index(segment)].outline) {
        Line border;
        for (TilePoint point : loop) border.push_back({point.x, point.y});
        border.push_back(border.front());
        for (const auto& [at, heading] : woodcut::steps_along(border, spacing / 4)) {
            const Point bead = at + heading.right() * (is_field ? gap : -gap);
            const bool is_inside = distance_to_edge(bead) >= 0 && plan.labels.at(bead) == index(segment);
            const auto is_near = [&](TilePoint other) { return distance(bead, {other.x, other.y}) < spacing * .87; };
            if (is_on_seam(at) || is_inside != is_field || std::ranges::any_of(beads, is_near)) continue;
            beads.push_back({static_cast<float>(bead.x), static_cast<float>(bead.y)});
        }
    }
    return beads;
}

}  // namespace bastide::art
