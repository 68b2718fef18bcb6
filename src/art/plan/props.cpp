// Landmarks and badges take the roomiest places that suit them.
#include <limits>

#include "art/plan/plan.hpp"
#include "art/plan/room.hpp"

namespace bastide::art {
namespace {

constexpr std::array<std::pair<Mark, BadgePicture>, 5> city_badges{{{Mark::wine, BadgePicture::wine},
                                                                    {Mark::grain, BadgePicture::grain},
                                                                    {Mark::cloth, BadgePicture::cloth},
                                                                    {Mark::coat_of_arms, BadgePicture::coat_of_arms},
                                                                    {Mark::princess, BadgePicture::princess}}};

Room room_in(const Skeleton& skeleton, const LabelGrid& grid, Label segment) {
    return without_props(Room([&](Point point) { return grid.at(point) == segment; }), skeleton);
}

/// A prop as large as the room allows, between two radii.
Prop fitted(PropKind kind, const Room& room, double smallest, double largest, Point near) {
    const Point at = room.roomiest(largest + 1.5, near);
    return {kind, at, std::clamp(room.at(at) - 1.5, smallest, largest)};
}

/// As close into a corner of the tile as it will go, which keeps it off the walls and leaves the middle to figures.
Prop fitted_badge(BadgePicture badge, const Room& room) {
    Prop best;
    double nearest = std::numeric_limits<double>::max();
    for (Point corner : tile_corners) {
        const Prop prop = fitted(PropKind::badge, room, badge_radius, badge_radius + 2.5, corner);
        // Where corners are much alike, the first wins.
        if (const double gap = distance(prop.at, corner); gap < nearest - 4) {
            nearest = gap;
            best = prop;
        }
    }
    best.badge = badge;
    return best;
}

/// Beside its own road, and no other.
Prop fitted_inn(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label road) {
    const Line& line = skeleton.shapes[road];
    // The middle of the road may be taken by a bridge, or so near a city that an inn would seem to part the field.
    const bool is_hemmed_in = !skeleton.bridges.empty() || (!skeleton.walls.empty() && layout.segments[0].edges == 1);
    const Point roadside = line[is_hemmed_in ? curve_steps / 5 : curve_steps / 2];
    Room room = room_in_fields(skeleton, grid, layout);
    room.confine(roadside, 24);
    for (const Crossing& bridge : skeleton.bridges) room.take(bridge.at, 15);
    for (std::size_t other = 0; other < layout.segments.size(); ++other)
        if (other != road && is_kind(layout, other, SegmentKind::road))
            room.take(skeleton.shapes[other][curve_steps / 2], 22);
    // It keeps to the outside of a bend, where the field is wider.
    const bool runs_freely = layout.segments[road].edges == 2 && !is_hemmed_in;
    return fitted(PropKind::inn, room, 13, 17, between(roadside, tile_centre, runs_freely ? .6 : 0));
}

void place_marks(Skeleton& skeleton, const LabelGrid& grid, const Layout& layout, Label segment) {
    const Set<Mark> marks = layout.segments[segment].marks;
    auto& props = skeleton.props;
    if (marks.has(Mark::cathedral)) props.push_back({PropKind::cathedral, {50, 42}, 27});
    if (marks.has(Mark::pigsty))
        props.push_back(fitted(PropKind::pigsty, room_in(skeleton, grid, segment), 12, 21, tile_centre));
    if (marks.has(Mark::inn)) props.push_back(fitted_inn(skeleton, grid, layout, segment));
    for (const auto& [mark, badge] : city_badges)
        if (marks.has(mark)) props.push_back(fitted_badge(badge, room_in(skeleton, grid, segment)));
}

void place_garden(Skeleton& skeleton, LabelGrid& grid, const Layout& layout, Label segment) {
    const Room room = room_in_fields(skeleton, grid, layout);
    const Point at = room.roomiest(27);
    // The field must still run all the way round the hedge's corners.
    Prop garden{PropKind::garden, at, std::clamp((room.at(at) - 1) * .8, 11., 21.)};
    // Between two roads it backs into the corner, to leave a farmer room.
    if (count_of(layout, SegmentKind::road) > 1) {
        const Point corner = std::ranges::min(tile_corners, {}, [&](Point point) { return distance(point, at); });
        garden = {PropKind::garden, between(corner, tile_centre, .33), 16};
    }
    grid.enclose(garden.at, garden.radius * garden_extent, segment);
    skeleton.props.push_back(garden);
}

}  // namespace

Room room_in_fields(const Skeleton& skeleton, const LabelGrid& grid, const Layout& layout) {
    return without_props(Room([&](Point point) { return is_kind(layout, grid.at(point), SegmentKind::field); }),
                         skeleton);
}

void place_props(Skeleton& skeleton, LabelGrid& grid, const Layout& layout, Symbol symbol) {
    const auto fields = [&] { return room_in_fields(skeleton, grid, layout); };
    if (symbol == Symbol::volcano && skeleton.find(PropKind::volcano) == nullptr)
        skeleton.props.push_back(fitted(PropKind::volcano, fields(), 18, 27, tile_centre));
    for (std::size_t segment = 0; segment < layout.segments.size(); ++segment) {
        place_marks(skeleton, grid, layout, segment);
        if (layout.segments[segment].kind == SegmentKind::garden) place_garden(skeleton, grid, layout, segment);
    }
    if (symbol != Symbol::dragon && symbol != Symbol::portal) return;
    // These belong to the whole tile. They stand in its widest field, or in the city if a farmer needs all of that.
    const Room open = fields();
    const Point widest = open.roomiest();
    const bool in_city =
        layout.segments[0].kind == SegmentKind::city && layout.segments[0].edges > 1 && open.at(widest) < 19;
    const Room room = room_in(skeleton, grid, in_city ? 0 : grid.at(widest));
    const BadgePicture badge = symbol == Symbol::dragon ? BadgePicture::dragon : BadgePicture::portal;
    skeleton.props.push_back(fitted_badge(badge, room));
}

}  // namespace bastide::art
