// Ramparts, with their towers and gates.
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

/// One flank of a wall that follows `line`. Walls slim down towards the corners, where as many as eight may meet.
Line flank(const Line& line, double aside) {
    Line edge = line;
    for (int at = 0; at <= wall_steps; ++at) {
        const double girth = .55 + .45 * ease(std::min(at, wall_steps - at) / 10.);
        edge[at] = line[at] + tangent(line, at).right() * (aside * girth);
    }
    // Run on past the corners, so that no butt end shows.
    edge.front() = edge.front() - tangent(line, 0) * 2;
    edge.back() = edge.back() + tangent(line, wall_steps) * 2;
    return edge;
}

Line band_along(const Line& line, double width) {
    return strip_between(flank(line, -width / 2), flank(line, width / 2));
}

/// The stretches of one flank that look south, in lengths of masonry that each catch the light as they face.
void paint_wall_face(Pen& pen, const Wall& wall, double side, Detail detail) {
    const Line top = flank(wall.top(), side * wall_width / 2), foot = flank(wall.foot(), side * wall_width / 2);
    const int stride = detail == Detail::coarse ? 4 : detail == Detail::finest ? 1 : 2;
    for (int at = 0; at < wall_steps; at += stride) {
        const int next = at + stride;
        const Point normal = (wall.line[next] - wall.line[at]).unit().right() * side;
        if (normal.y <= 0) continue;
        const Tone tone = lit(palette::stone, light_on(normal) * .4 - .42 + .05 * noise(at * .9, 0, 5));
        pen.polygon({top[at], top[next], foot[next], foot[at]}).fill(tone);
        if (detail < Detail::fine) continue;
        for (int course = 0; course < 4; ++course) {
            const Point start = between(top[at], foot[at], (course + 1) / 4.);
            pen.line({start, between(top[next], foot[next], (course + 1) / 4.)});
            if (detail == Detail::finest && (at + course) % 2 == 0)
                pen.line({start, between(top[at], foot[at], course / 4.)});
        }
        pen.stroke(palette::ink, .15, .3);
    }
}

void paint_merlons(Pen& pen, const Line& top) {
    constexpr double spacing = 4;
    constexpr int bare_steps = 5;
    const Line crest = flank(top, -wall_width * .28);
    std::vector<Line> merlons;
    double run = spacing / 2;
    for (int at = bare_steps; at <= wall_steps - bare_steps; ++at) {
        run += distance(crest[at - 1], crest[at]);
        if (run < spacing) continue;
        run -= spacing;
        const Point heading = tangent(crest, at);
        const Point middle = crest[at] - heading * run, along = heading * 1.2, across = heading.right() * .9;
        merlons.push_back(
            {middle - along - across, middle + along - across, middle + along + across, middle - along + across});
    }
    for (const Line& merlon : merlons) pen.polygon(merlon).inked(lit(palette::stone, -.45), .3);
    for (const Line& merlon : merlons) pen.polygon(moved(merlon, {0, -1.2})).inked(lit(palette::stone, .75), .3, .7);
}

std::vector<int> tower_places(const Plan& plan, const Wall& wall) {
    // Towers would hide the strip of field beside a river between two walls, or behind a tunnel's mouth.
    const bool lines_a_river = plan.walls.size() > 1 && count_of(plan.layout, SegmentKind::river) > 0;
    if (lines_a_river || plan.has_underpass() || !plan.tunnels.empty()) return {};
    if (!plan.water_gates.empty()) return {wall.gates[0] - 8, wall.gates[0] + 8};
    if (!wall.gates.empty()) {
        if (wall.kind != WallKind::diagonal || wall.gates.size() > 1) return {};
        return {wall.gates[0] - 13, wall.gates[0] + 13};
    }
    if (wall.has_spur) return {wall_steps / 2};
    const bool hems_in_a_field = std::ranges::any_of(plan.layout.segments, [](const Segment& segment) {
        return segment.kind == SegmentKind::field && segment.ports == 0;
    });
    if (hems_in_a_field) return {plan.walls.size() == 4 ? 32 : wall.city == 0 ? 26 : 38};

    return {22, 42};
}

}  // namespace

Building gatehouse(Point at, Point along) {
    // Never edge-on: in a wall that runs north and south, it turns its arch to the road and the viewer alike.
    const double yaw = std::abs(along.y) > .8 ? -.62 * along.y : along.angle();
    return {raised(at, -2.4), 14, 7, 10, 4.2, yaw, palette::slate, palette::stone, .55, BuildingStyle::gate};
}

std::vector<Tower> towers_of(const Plan& plan) {
    std::vector<Tower> towers;
    for (const Wall& wall : plan.walls)
        for (int place : tower_places(plan, wall)) {
            if (place <= 8 || place >= wall_steps - 8) continue;
            const Point foot = raised(wall.line[place], -1.6);
            const bool roofed = foot.y > 16 && std::abs(place - wall_steps / 2) < 19;
            if (foot.y > 12 && foot.y < 96) towers.push_back({foot, roofed});
        }
    // Two that would jostle, as on a city's horn, are both left out.
    std::vector<Tower> apart;
    for (const Tower& tower : towers)
        if (std::ranges::count_if(towers, [&](const Tower& other) { return distance(tower.at, other.at) < 13; }) == 1)
            apart.push_back(tower);
    return apart;
}

std::vector<Bastion> bastions_of(const Plan& plan) {
    std::vector<Bastion> bastions;
    for (Point corner : tile_corners) {
        const auto ends_here = [&](const Wall& wall) {
            return std::min(distance(wall.line.front(), corner), distance(wall.line.back(), corner)) < 1;
        };
        if (std::ranges::any_of(plan.walls, ends_here))
            bastions.push_back({between(corner, tile_centre, Bastion::radius / 50)});
    }
    return bastions;
}

void add_towers(Easel& easel) {
    for (const Bastion& bastion : bastions_of(easel.plan)) easel.country.add(bastion);
    for (const Tower& tower : towers_of(easel.plan)) easel.country.add(tower);
    if (!easel.plan.water_gates.empty()) return;
    for (const Wall& wall : easel.plan.walls)
        for (int gate : wall.gates) easel.country.add(gatehouse(wall.line[gate], tangent(wall.line, gate)));
}

void cast_wall_shadow(Pen& pen, const Wall& wall) {
    const Line top = wall.top(), foot = wall.foot();
    for (double reach : {.4, 1.}) {
        Line fallen = foot;
        for (int at = 0; at <= wall_steps; ++at)
            fallen[at] = foot[at] + sun_shadow * ((foot[at].y - top[at].y) * reach);
        pen.polygon(band_along(fallen, wall_width + .8)).fill(palette::shadow);
    }
}

void paint_rampart(Pen& pen, const Wall& wall, Detail detail) {
    const bool fine = detail >= Detail::fine;
    const Line top = wall.top(), foot = wall.foot();
    pen.polygon(band_along(foot, wall_width + (fine ? 1.5 : 2.8))).fill(palette::ink, .9);
    // An undercoat, which hides the joins between the lengths of masonry.
    for (double side : {-1, 1}) {
        pen.polygon(strip_between(flank(top, side * wall_width / 2), flank(foot, side * wall_width / 2)));
        pen.fill(lit(palette::stone, -.42));
    }
    for (double side : {-1, 1}) paint_wall_face(pen, wall, side, detail);
    pen.polygon(band_along(top, wall_width + (fine ? 1.1 : 2.3))).fill(palette::ink, .9);
    pen.polygon(band_along(top, wall_width)).fill(lit(palette::stone, fine ? -.1 : .3));
    if (detail == Detail::coarse) return;
    pen.line(flank(top, wall_width * .36)).stroke(lit(palette::stone, .4), .7);
    paint_merlons(pen, top);
}

}  // namespace bastide::art
