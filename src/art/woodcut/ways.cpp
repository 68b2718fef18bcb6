// Rivers, roads, and what carries one over another.
#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {
namespace {

/// An opening whose sill lies along y = 0, with the way through leading up the page.
constexpr Block tunnel_mouth{"M -10 0 C -11 -17 11 -17 10 0 Z", "M -5.4 .6 C -6 -11 6 -11 5.4 .6 Z"};
constexpr Block river_arch{"", "M -12 0 -12 -12 12 -12 12 0 8 0 C 8 -11 -8 -11 -8 0 Z"};

void cut_river(const Press& press, const Plan& plan, const Line& river) {
    Pen& pen = press.pen;
    const auto band = [&](double grown, Tone tone) {
        pen.line(river).stroke(tone, river_width + 2 * grown);
        for (const Line& pond : plan.ponds) pen.polygon(pond).keep().fill(tone).stroke(tone, 2 * grown);
    };
    band(1 + 1.3 * press.hair, black);
    band(1, white);
    const auto is_in_pond = [&](Point at) {
        return std::ranges::any_of(plan.ponds, [&](const Line& pond) {
            const Point west = pond[pond.size() / 2];
            return distance(at, between(pond.front(), west, .5)) < distance(pond.front(), west) / 2;
        });
    };
    // A fork is three arms in one line, and the waves of its last alone run through.
    const bool is_fork = river.size() > curve_steps + 1;
    const Line course = is_fork ? Line{river[2 * curve_steps + 2], river.back()} : river;
    const auto waves = [&](const Line& line) {
        constexpr int steps_a_wave = 8;
        const std::vector<Crossing> steps = steps_along(line, 12.5 / steps_a_wave);
        for (double aside : {-4.3, 0., 4.3}) {
            Line wave;
            for (int step = 0; const auto& [at, heading] : steps)
                if (const double swing = std::sin(2 * pi * step++ / steps_a_wave); !is_in_pond(at))
                    wave.push_back(at + heading.right() * (aside + 1.15 * swing));
            pen.line(wave);
        }
    };
    waves(course);
    if (is_fork) waves({river[curve_steps], between(river[curve_steps], tile_centre, .82)});
    for (const Line& pond : plan.ponds) {
        const Point middle = between(pond.front(), pond[pond.size() / 2], .5);
        const Frame frame(pen);
        pen.stroke(black, press.hair);
        pen.polygon(pond).clip();
        for (int row = -7; row <= 7; ++row)
            pen.line(sample(48, [&](double share) {
                return middle + Point{75 * share - 37.5, 4.3 * row + 1.15 * std::sin(12 * pi * share)};
            }));
        pen.stroke(black, press.hair);
    }
    pen.stroke(black, press.hair);
}

/// Two firm lines, with dashes between them.
void cut_roads(const Press& press, const std::vector<Line>& stretches) {
    Pen& pen = press.pen;
    const double verge = press.hair, width = verge_width + 1.3 * press.hair;
    for (const Line& stretch : stretches) pen.line(stretch);
    pen.keep().stroke(black, width).stroke(white, width - 2 * verge);
    for (const Line& stretch : stretches)
        for (const auto& [at, heading] : steps_along(stretch, 12.5)) pen.line({at - heading * 1.5, at + heading * 1.5});
    pen.stroke(black, press.hair);
}

/// As on a map: two parapets that flare at their ends.
void cut_bridge(const Press& press, const Crossing& bridge) {
    Pen& pen = press.pen;
    const Frame frame(pen, bridge.at, 1, bridge.heading.angle());
    pen.box(-12, -9, 24, 18).fill(white);
    pen.path("M -15 -9.5 -11 -5.2 11 -5.2 15 -9.5 M -15 9.5 -11 5.2 11 5.2 15 9.5").stroke(black, 1.2 + press.hair);
    pen.path("M -8 -5 -8 5 M -4 -5 -4 5 M 0 -5 0 5 M 4 -5 4 5 M 8 -5 8 5").stroke(black, press.hair);
}

}  // namespace

void cut_ways(const Press& press, const Plan& plan) {
    std::vector<Line> stretches = plan.lanes;
    for (std::size_t segment = 0; segment < plan.shapes.size(); ++segment) {
        if (is_kind(plan.layout, segment, SegmentKind::river)) cut_river(press, plan, plan.shapes[segment]);
        if (is_kind(plan.layout, segment, SegmentKind::road))
            for (Line& stretch : plan.open_stretches(segment)) stretches.push_back(std::move(stretch));
    }
    cut_roads(press, stretches);
    for (const Crossing& bridge : plan.bridges) cut_bridge(press, bridge);
}

void cut_crossings(const Press& press, const Plan& plan) {
    for (const Crossing& tunnel : plan.tunnels) {
        const Frame frame(press.pen, tunnel.at - tunnel.heading * 3, 1, tunnel.heading.angle() + pi / 2);
        press.print(tunnel_mouth, {});
        for (double x : {-4.5, 4.5})  // As on a map, dashes show that the road goes on.
            for (double y : {-15.5, -24.5, -33.5}) press.pen.line({{x, y}, {x, y - 3.4}});
        press.pen.stroke(black, 1.3 * press.hair);
    }
    for (const Crossing& gate : plan.water_gates) {
        const Frame frame(press.pen, gate.at - gate.heading * 10, 1, gate.heading.angle() + pi / 2);
        press.print(river_arch, {});
    }
    if (const auto viaduct = plan.viaduct()) {  // Its arches are open, so that what is beneath is seen to run on.
        const Frame frame(press.pen, viaduct->at + viaduct->heading.right() * (viaduct_width / 2 - .6), 1,
                          viaduct->heading.angle());
        press.pen
            .path(
                "M -31 0 31 0 31 14 28 14 C 28 0 12 0 12 14 L 8.6 14 C 8.6 0 -8.6 0 -8.6 14 L -12 14 "
                "C -12 0 -28 0 -28 14 L -31 14 Z")
            .fill(black);
    }
}

}  // namespace bastide::art::woodcut
