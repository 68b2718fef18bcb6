// Bridges, tunnels and arches. An arch that would face away from the viewer is laid out flat, as on old maps:
// it tells a rule, so it must show in every rotation.
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

constexpr Tone darkness = 0x1A1620;

/// A humpback bridge, drawn lying from west to east with its arch towards the viewer.
void paint_bridge(Pen& pen, Crossing bridge, Detail detail) {
    using palette::stone;
    const Point near = bridge.heading.right();
    if (near.y + near.x * .8 < 0) bridge.heading = -bridge.heading;  // The arch shows to the south or the east.
    const Frame frame(pen, bridge.at, 1, bridge.heading.angle());
    const auto parapet = [](double side) {
        return sample(14, [=](double share) {
            const double hump = std::sin(pi * share);
            return Point{30 * share - 15, side * (5 - .7 * hump) - 3.6 * hump * hump};
        });
    };
    const Line back = parapet(-1), front = parapet(1);
    pen.path("M -14 5 C -8 14 10 14 15 5 Z").fade(palette::shadow, {0, 5}, .55, {0, 13}, .1);
    pen.polygon(strip_between(front, {{-15, 7.4}, {-7.5, 8.4}, {7.5, 8.4}, {15, 7.4}})).inked(lit(stone, -.3), .5);
    pen.path("M -7.6 8.4 C -7 .6 7 .6 7.6 8.4").inked(lit(stone, .1), .35);
    pen.path("M -6.2 8.8 C -5.6 2.2 5.6 2.2 6.2 8.8 Z").fill({{0, 4}, {0, 10}, {darkness, 0x3A4654}});

    const Tone deck = mix(palette::road, stone, .5);
    const Point uphill{bridge.heading.x + bridge.heading.y > 0 ? 15. : -15., 0};  // The slope towards the sun is lit.
    pen.polygon(strip_between(back, front));
    pen.fill({-uphill, uphill, {palette::road, lit(deck, .8), lit(deck, .5), lit(deck, -.3), lit(deck, -.08)}});
    if (detail > Detail::coarse) {
        for (std::size_t joint = 1; joint + 1 < back.size(); ++joint) pen.line({back[joint], front[joint]});
        pen.stroke(palette::verge, .22, .4);
    }
    for (const Line& rail : {back, front}) {
        pen.line(rail).keep().stroke(palette::ink, 2.3, .9).stroke(lit(stone, .3), 1.3);
        for (Point post : {rail.front(), rail.back()})
            pen.box(post.x - 1.3, post.y - 1.3, 2.6, 2.6, .4).inked(lit(stone, .4));
    }
}

/// An opening whose sill lies along y = 0, with the way through leading up the page.
struct Arch {
    double x, half_width, height;

    Line rim(double grown) const {
        return sample(18, [&](double share) {
            const Point round = polar(-pi * share);
            return Point{x + round.x * (half_width + grown), round.y * (height + grown)};
        });
    }
};

/// Darkens the ground that shows through an arch, and rings it with wedge-shaped stones.
void paint_arch(Pen& pen, const Arch& arch, double gloom, Detail detail) {
    const Line inner = arch.rim(0), outer = arch.rim(2.2);
    pen.polygon(inner).fade(darkness, {0, 0}, 0, {0, -arch.height * .85}, gloom);
    pen.polygon(strip_between(inner, outer)).inked(lit(palette::stone, .3), .55);
    if (detail == Detail::coarse) return;
    for (std::size_t joint = 2; joint < inner.size() - 1; joint += 2) pen.line({inner[joint], outer[joint]});
    pen.stroke(palette::ink, .28, .6);
}

/// Masonry from y = 0 up to `top`, which runs from west to east, pierced by arches.
void paint_pierced_wall(Pen& pen, Line top, std::initializer_list<Arch> east_to_west, double gloom, Detail detail) {
    for (const Arch& arch : east_to_west)
        for (Point point : arch.rim(0)) top.push_back(point);
    pen.polygon(top).shaded({{0, -15}, {0, 0}, {lit(palette::stone, -.55), lit(palette::stone, -.2)}}, .55);
    for (const Arch& arch : east_to_west) paint_arch(pen, arch, gloom, detail);
}

/// A portal in a grassy mound, with the road sinking into it between two low walls.
void paint_tunnel(Pen& pen, const Crossing& tunnel, Detail detail) {
    const double angle = tunnel.heading.angle() + pi / 2;
    const Frame frame(pen, tunnel.at - tunnel.heading * 3, 1, angle);
    const Point away = sun_shadow.unit().turned(-angle), summit{0, -7};
    constexpr std::string_view mound = "M -14 1 C -15 -21 15 -21 14 1 C 8 3 -8 3 -14 1 Z";
    for (double reach : {1.2, 2.6}) {
        const Frame fallen(pen, away * reach);
        pen.path(mound).fill(palette::shadow, .16);
    }
    pen.path(mound).fill({summit - away * 12, summit + away * 14, {0xD3D878, palette::grass, 0x557F3C}});
    pen.box(-4.8, -8, 9.6, 11).fill(palette::road);
    pen.path("M -5.9 0 -7.4 6.4 M 5.9 0 7.4 6.4").keep().stroke(palette::ink, 2.8, .85).stroke(palette::stone, 1.8);
    paint_pierced_wall(pen, {{-9, 0}, {-8, -9.4}, {0, -12}, {8, -9.4}, {9, 0}}, {{0, 4.8, 7.6}}, 1, detail);
    pen.path("M -8.6 -9.2 0 -12 8.6 -9.2").keep().stroke(palette::ink, 2.2, .85).stroke(lit(palette::stone, .4), 1.3);
}

/// The bridge that a city stands on: one arch for the river, and one for the field on each bank. They are tall and
/// light, so that the grass is seen to run on through them.
void paint_viaduct(Pen& pen, const Crossing& viaduct, bool over_city, Detail detail) {
    constexpr double height = 17, reach = viaduct_reach;
    const Frame frame(pen, viaduct.at + viaduct.heading.right() * (viaduct_width / 2 + height), 1,
                      viaduct.heading.angle());
    if (over_city) {  // Deep shade on both sides, so that the city below is seen to dive under.
        constexpr double far_side = -height - viaduct_width;
        pen.box(-12, -height, 24, height + 3).fade(darkness, {0, -11}, .95, {0, 3}, 0);
        pen.box(-12, far_side - 14, 24, 14).fade(darkness, {0, far_side - 4}, .85, {0, far_side - 14}, 0);
    }
    paint_pierced_wall(pen, {{-reach, 0}, {-reach, -height}, {reach, -height}, {reach, 0}},
                       {{meadow_arch, 8.2, 12.4}, {0, 8.2, 12.4}, {-meadow_arch, 8.2, 12.4}}, .3, detail);
}

}  // namespace

void paint_crossings(Easel& easel) {
    Pen& pen = easel.pen;
    for (const Crossing& bridge : easel.plan.bridges) paint_bridge(pen, bridge, easel.detail);
    for (const Crossing& tunnel : easel.plan.tunnels) paint_tunnel(pen, tunnel, easel.detail);
    for (const Crossing& gate : easel.plan.water_gates) {
        const Frame frame(pen, gate.at - gate.heading * 14, 1, gate.heading.angle() + pi / 2);
        paint_pierced_wall(pen, {{-10, 0}, {-11, -16}, {11, -16}, {10, 0}}, {{0, 7, 7.4}}, 1, easel.detail);
    }
    if (const auto viaduct = easel.plan.viaduct())
        paint_viaduct(pen, *viaduct, easel.plan.has_underpass(), easel.detail);
}

}  // namespace bastide::art
