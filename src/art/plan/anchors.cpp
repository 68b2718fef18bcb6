// A figure stands at the roomiest point that the props leave in its segment.
#include <limits>

#include "art/plan/plan.hpp"
#include "art/plan/room.hpp"

namespace bastide::art {
namespace {

/// A figure had better lean over the tile's edge, where its own feature goes on, than over a wall or a road.
constexpr float figure_overhang = 4;
/// With this much room a figure hides nothing.
constexpr double figure_room = 27;
/// How much room a figure on another segment takes away.
constexpr double figure_gap = 7;
/// With less room than this, a figure had better hide part of a landmark than seem to stand on another segment.
constexpr double least_figure_room = 12;

/// The point of a road that is clearest of gates, bridges and landmarks; all else equal, its middle.
Point road_anchor(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label road) {
    const Line& line = skeleton.shapes[road];
    // Any further in, a traveller would lean on the monastery where his road ends, and look like its monk.
    if (layout.segments[road].edges == 1 && count_of(layout, SegmentKind::monastery) > 0) return line[3];
    const auto clearance = [&](Point point) {
        double room = std::min(figure_room, distance_to_edge(point) + figure_overhang);
        const auto avoid = [&](Point centre, double radius) {
            room = std::min(room, distance(point, centre) - radius);
        };
        for (const Prop& prop : skeleton.props) avoid(prop.at, prop.radius * (prop.kind == PropKind::inn ? .8 : 1));
        for (const Crossing& bridge : skeleton.bridges) avoid(bridge.at, 6);
        for (const Crossing& tunnel : skeleton.tunnels) avoid(tunnel.at, 0);
        if (layout.segments[road].edges == 1) avoid(line.back(), 4);
        return room;
    };
    Point best = line.front();
    double highest = std::numeric_limits<double>::lowest();
    for (int at = 2; at <= curve_steps - 2; ++at) {
        const double score = clearance(line[at]) - .1 * std::abs(at - curve_steps / 2);
        if (score > highest && grid.at(line[at]) == road) {
            highest = score;
            best = line[at];
        }
    }
    return best;
}

/// The roomiest point of a field or a city.
Point open_anchor(const Skeleton& skeleton, const LabelGrid& grid, Label segment, const Line& taken) {
    Room whole([&](Point point) { return grid.at(point) == segment; }, figure_overhang);
    for (Point other : taken) whole.take(other, figure_gap);
    const Room clear = without_props(whole, skeleton);
    const Point best = clear.roomiest(figure_room);
    return clear.at(best) >= least_figure_room
               ? best
               : without_props(whole, skeleton, .6).roomiest(least_figure_room + 1, best);
}

/// The corner of a garden with most grass beside it. From there an abbot leaves most of the garden in view.
Point garden_anchor(const Prop& garden, const LabelGrid& grid, const Layout& layout) {
    const Room room([&](Point point) {
        return is_kind(layout, grid.at(point), SegmentKind::field) ||
               is_kind(layout, grid.at(point), SegmentKind::garden);
    });
    const double reach = garden.radius * garden_extent - 1.5;
    const std::array corners{Point{reach, reach}, Point{-reach, reach}, Point{reach, -reach}, Point{-reach, -reach}};
    return garden.at +
           std::ranges::max(corners, {}, [&](Point corner) { return std::min(room.at(garden.at + corner), 15.); });
}

}  // namespace

std::vector<Point> find_anchors(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout) {
    using enum SegmentKind;
    std::vector<Point> anchors(layout.segments.size());
    Line taken;
    const auto anchor_of = [&](SegmentKind kind, Label segment) {
        if (kind == road) return road_anchor(skeleton, grid, layout, segment);
        if (kind == river) return skeleton.shapes[segment][curve_steps / 8];
        if (kind == garden) return garden_anchor(*skeleton.find(PropKind::garden), grid, layout);
        if (kind == monastery) {  // In the yard, so that the church or the fire stays in view.
            const Prop& yard = *skeleton.find(PropKind::monastery);
            return yard.at + Point{.5, .6} * yard.radius;
        }
        return open_anchor(skeleton, grid, segment, taken);
    };
    // Those with least choice go first.
    for (SegmentKind kind : {garden, monastery, road, field, city, river})
        for (std::size_t segment = 0; segment < anchors.size(); ++segment) {
            if (layout.segments[segment].kind != kind) continue;
            anchors[segment] = anchor_of(kind, segment);
            taken.push_back(anchors[segment]);
        }
    return anchors;
}

}  // namespace bastide::art
