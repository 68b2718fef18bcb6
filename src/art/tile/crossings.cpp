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

/// A ring of wedge-shaped stones round an opening, with the way through leading up the page.
void paint_portal(Pen& pen, double half_width, double height, Detail detail) {
    const auto ring = [&](double grown) {
        return sample(18, [&](double share) {
            const Point round = polar(-pi * share);
            return Point{round.x * (half_width + grown), round.y * (height + grown)};
        });
    };
    const Line inner = ring(0), outer = ring(2.4);
    pen.polygon(inner).fade(darkness, {0, 1}, .1, {0, -height * .7}, 1);
    pen.polygon(strip_between(inner, outer)).inked(lit(palette::stone, .3), .55);
    if (detail == Detail::coarse) return;
    for (std::size_t joint = 2; joint < inner.size() - 1; joint += 2) pen.line({inner[joint], outer[joint]});
    pen.stroke(palette::ink, .28, .6);
}

void paint_tunnel(Pen& pen, const Crossing& tunnel, Detail detail) {
    const double angle = tunnel.heading.angle() + pi / 2;
    const Frame frame(pen, tunnel.at - tunnel.heading * 3, 1, angle);
    const Point away = sun_shadow.unit().turned(-angle);
    constexpr std::string_view mound = "M -14 1 C -14 -20 14 -20 14 1 Z";
    {
        const Frame shifted_away(pen, away * 2);
        pen.path(mound).fill(palette::shadow, .25);
    }
    const Point summit{0, -7};
    pen.path(mound).keep().fill({summit - away * 11, summit + away * 13, {0xD3D878, palette::grass, 0x557F3C}});
    pen.stroke(0x45642F, .4, .7);
    pen.path("M -13 2.4 -9.5 -5.5 C -7 -12.5 7 -12.5 9.5 -5.5 L 13 2.4 5 0 -5 0 Z")
        .inked(lit(palette::stone, -.38), .55);
    pen.path("M -4.8 1 -4.8 0 C -4.8 -10 4.8 -10 4.8 0 L 4.8 1 Z").fill(palette::road);
    paint_portal(pen, 4.8, 7.6, detail);
}

/// The side of a city that is built on a bridge: one arch for the river, and one for the field on each bank.
void paint_arcade(Pen& pen, const Wall& wall, Detail detail) {
    const Point inward = tangent(wall.line, wall_steps / 2).right();
    const Frame frame(pen, wall.line[wall_steps / 2], 1, inward.angle() + pi / 2);
    constexpr double base = 15;
    const auto face = [&] {
        for (int at = 9; at <= wall_steps - 9; ++at) {
            const Point local = (wall.line[at] - wall.line[wall_steps / 2]).turned(-inward.angle() - pi / 2);
            cairo_line_to(pen.context(), local.x, std::min(local.y, base));
        }
        cairo_close_path(pen.context());
    };
    constexpr std::array<std::array<double, 3>, 3> arches{{{-19, 6.2, 7}, {0, 8, 9}, {19, 6.2, 7}}};
    pen.box(-36, base - 1, 72, 6).fade(palette::shadow, {0, base - 1}, .3, {0, base + 5}, 0);
    face();
    for (const auto& [x, half_width, height] : arches) {
        const Frame arch(pen, {x, base});
        arch.stretch(half_width, height);
        pen.path("M -1 0 C -1 -1.33 1 -1.33 1 0 Z");
    }
    cairo_set_fill_rule(pen.context(), CAIRO_FILL_RULE_EVEN_ODD);
    pen.fill({{0, 0}, {0, base}, {lit(palette::stone, -.5), lit(palette::stone, -.18)}});
    for (const auto& [x, half_width, height] : arches) {
        const Frame arch(pen, {x, base});
        const Line inner = sample(18, [across = half_width, up = height](double share) {
            return Point{std::cos(pi * share) * across, -std::sin(pi * share) * up};
        });
        const Line outer = offset(inner, 1.9);
        pen.polygon(inner).fade(darkness, {0, -height * .25}, .12, {0, -height}, .72);
        pen.polygon(strip_between(inner, outer)).inked(lit(palette::stone, .3), .5);
        for (std::size_t joint = 2; detail > Detail::coarse && joint < inner.size() - 1; joint += 2)
            pen.line({inner[joint], outer[joint]}).stroke(palette::ink, .25, .6);
    }
}

}  // namespace

void paint_crossings(Easel& easel) {
    Pen& pen = easel.pen;
    for (const Crossing& bridge : easel.plan.bridges) paint_bridge(pen, bridge, easel.detail);
    for (const Crossing& tunnel : easel.plan.tunnels) paint_tunnel(pen, tunnel, easel.detail);
    for (const Crossing& gate : easel.plan.water_gates) {
        const Frame frame(pen, gate.at - gate.heading * 11, 1, gate.heading.angle() + pi / 2);
        pen.path("M -10 0 -11 -13 11 -13 10 0 7 0 C 7 -9 -7 -9 -7 0 Z").inked(lit(palette::stone, -.3), .5);
        paint_portal(pen, 7, 6.4, easel.detail);
    }
    for (const Wall& wall : easel.plan.walls)
        if (wall.on_arches) paint_arcade(pen, wall, easel.detail);
}

}  // namespace bastide::art
