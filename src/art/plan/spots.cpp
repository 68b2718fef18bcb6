// Landmarks and badges take the roomiest spots; each anchor is then the roomiest spot left in its segment.
#include <limits>

#include "art/plan/plan.hpp"
#include "art/plan/room.hpp"

namespace bastide::art {
namespace {

/// A figure had better lean over the tile's edge, where its own feature goes on, than over a wall or a road.
constexpr float figure_overhang = 4;
/// With this much room a figure hides nothing.
constexpr double figure_room = 22;

constexpr std::array<std::pair<Mark, BadgePicture>, 5> city_badges{{{Mark::wine, BadgePicture::wine},
                                                                    {Mark::grain, BadgePicture::grain},
                                                                    {Mark::cloth, BadgePicture::cloth},
                                                                    {Mark::coat_of_arms, BadgePicture::coat_of_arms},
                                                                    {Mark::princess, BadgePicture::princess}}};

Room without_props(Room room, const Skeleton& skeleton) {
    for (const Prop& prop : skeleton.props)
        if (prop.kind != PropKind::monastery) room.take(prop.at, prop.radius);
    return room;
}

Room room_in(const Skeleton& skeleton, const LabelGrid& grid, Label segment, float overhang = 0) {
    return without_props(Room([&](Point point) { return grid.at(point) == segment; }, overhang), skeleton);
}

Room room_in_fields(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout) {
    return without_props(Room([&](Point point) { return is_kind(layout, grid.at(point), SegmentKind::field); }),
                         skeleton);
}

/// A prop as large as the room allows, between two radii.
Prop fitted(PropKind kind, const Room& room, double smallest, double largest, Point near) {
    const Point at = room.roomiest(largest + (kind == PropKind::garden ? 6 : 1.5), near);
    return {kind, at, std::clamp(room.at(at), smallest, largest)};
}

Prop fitted_badge(BadgePicture badge, const Room& room, Point near) {
    Prop prop = fitted(PropKind::badge, room, badge_radius, badge_radius + 2.5, near);
    prop.badge = badge;
    return prop;
}

void place_marks(Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label segment) {
    const Set<Mark> marks = layout.segments[segment].marks;
    auto& props = skeleton.props;
    if (marks.has(Mark::cathedral)) props.push_back({PropKind::cathedral, {50, 42}, 27});
    if (marks.has(Mark::pigsty))
        props.push_back(fitted(PropKind::pigsty, room_in(skeleton, grid, segment), 12, 21, tile_centre));
    if (marks.has(Mark::inn)) {  // Beside its own road, and no other.
        const Point roadside = skeleton.shapes[segment][curve_steps / 2];
        Room room = room_in_fields(skeleton, grid, layout);
        room.confine(roadside, 24);
        props.push_back(fitted(PropKind::inn, room, 12, 17, roadside));
    }
    for (const auto& [mark, badge] : city_badges)
        if (marks.has(mark)) props.push_back(fitted_badge(badge, room_in(skeleton, grid, segment), tile_corners[0]));
}

void place_garden(Skeleton& skeleton, LabelGrid& grid, const Layout& layout, Label segment) {
    const Room room = room_in_fields(skeleton, grid, layout);
    Prop garden = fitted(PropKind::garden, room, 11, 21, tile_centre);
    // The field must still run all the way round the hedge's corners.
    garden.radius = std::clamp((room.at(garden.at) - 1) * .8, 11., 21.);
    grid.enclose(garden.at, garden.radius * garden_extent, segment);
    skeleton.props.push_back(garden);
}

/// The point of a road that is clearest of gates, bridges and landmarks; all else equal, its middle.
Point road_anchor(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label road) {
    const Line& line = skeleton.shapes[road];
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

/// The corner of a garden from which an abbot leaves most of it in view: a southern one, towards the tile's middle.
Point garden_anchor(const Prop& garden) {
    const double reach = garden.radius * garden_extent - 2;
    return garden.at + Point{garden.at.x > 56 ? -reach : reach, garden.at.y > 66 ? -reach : reach};
}

}  // namespace

void place_props(Skeleton& skeleton, LabelGrid& grid, const Layout& layout, Symbol symbol) {
    const auto fields = [&] { return room_in_fields(skeleton, grid, layout); };
    if (symbol == Symbol::volcano && skeleton.find(PropKind::volcano) == nullptr)
        skeleton.props.push_back(fitted(PropKind::volcano, fields(), 18, 27, tile_centre));
    for (std::size_t segment = 0; segment < layout.segments.size(); ++segment) {
        place_marks(skeleton, grid, layout, segment);
        if (layout.segments[segment].kind == SegmentKind::garden) place_garden(skeleton, grid, layout, segment);
    }
    if (symbol != Symbol::dragon && symbol != Symbol::portal) return;
    // These belong to the whole tile, so where fields are too narrow to share with a farmer they stand in the city.
    Room room = fields();
    if (count_of(layout, SegmentKind::city) > 0 && room.at(room.roomiest()) < 19 && layout.segments[0].edges > 1)
        room = room_in(skeleton, grid, 0);
    const BadgePicture badge = symbol == Symbol::dragon ? BadgePicture::dragon : BadgePicture::portal;
    skeleton.props.push_back(fitted_badge(badge, room, tile_corners[1]));
}

Point find_anchor(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label segment) {
    const SegmentKind kind = layout.segments[segment].kind;
    if (kind == SegmentKind::road) return road_anchor(skeleton, grid, layout, segment);
    for (const Prop& prop : skeleton.props) {
        if (kind == SegmentKind::garden && prop.kind == PropKind::garden) return garden_anchor(prop);
        // In the yard, so that the church stays in view.
        if (kind == SegmentKind::monastery && prop.kind == PropKind::monastery)
            return prop.at + Point{.5, .6} * prop.radius;
    }
    return room_in(skeleton, grid, segment, figure_overhang).roomiest(figure_room);
}

}  // namespace bastide::art
