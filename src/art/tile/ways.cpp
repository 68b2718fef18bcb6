// Rivers and roads.
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

constexpr Tone foam = 0xE6F6FA;

Point middle_of(const Line& pond) { return between(pond.front(), pond[pond.size() / 2], .5); }

/// Bands from the bank to the deep middle. They are opaque, so that a river runs into its pond without a join.
void paint_water(Pen& pen, const Plan& plan, const Line& river, Detail detail) {
    const auto band = [&](double width, Tone tone) {
        pen.line(river).stroke(tone, width);
        for (const Line& pond : plan.ponds) {
            Line shore = pond;
            for (Point& point : shore) point = point + (point - middle_of(pond)).unit() * ((width - river_width) / 2);
            pen.polygon(shore).fill(tone);
        }
    };
    constexpr Tone shallows = 0x86C6DC, depths = 0x3F8DC3;
    for (double lush : {2, 4, 6}) pen.line(river).stroke(0x4F7F3C, bank_width + lush, .11);
    band(bank_width, palette::bank);
    band(river_width + 1, 0x3D6274);
    const int bands = detail == Detail::finest ? 10 : detail == Detail::coarse ? 3 : 5;
    for (int number = 0; number < bands; ++number) {
        const double depth = number / (bands - 1.);
        band(river_width - 9 * depth * (.4 + .6 * depth), mix(shallows, depths, depth * (2 - depth)));
    }
    for (const Line& pond : plan.ponds)
        for (int step = 0; step < bands; ++step) {
            Line deeps = pond;
            for (Point& point : deeps) point = between(middle_of(pond), point, .72 - .5 * step / bands);
            pen.polygon(deeps).fill(0x24649F, .5 / bands);
        }
}

void paint_ripples(Pen& pen, const Plan& plan, const Line& river, Dice dice) {
    for (int at = 2; at + 5 < std::ssize(river); at += dice.whole(2, 4)) {
        const double aside = dice.roll(-4.5, 4.5);
        const auto point = [&](int step) { return river[at + step] + tangent(river, at + step).right() * aside; };
        pen.line({point(0), point(1), point(2)}).stroke(foam, .45, dice.roll(.4, .85));
    }
    for (const Line& pond : plan.ponds)
        for (std::size_t at = 0; at < pond.size(); at += 11) {
            const Frame frame(pen, between(middle_of(pond), pond[at], dice.roll(.2, .75)));
            pen.path("M -2.4 0 C -1 -1.2 1 1.2 2.4 0").stroke(foam, .45, .7);
        }
}

void paint_reeds(Pen& pen, const Plan& plan, const Line& river, Dice dice) {
    for (int at = 4; at < std::ssize(river) - 4; at += dice.whole(2, 6)) {
        const Point outward = tangent(river, at).right() * dice.sign();
        if (!plan.shows(SegmentKind::field, river[at] + outward * 10)) continue;
        const Frame frame(pen, river[at] + outward * 8.2);
        if (dice.chance(.4))
            pen.oval({}, 1.2, .85).inked(0xC9C4B4, .3);
        else
            pen.path("M -.4 0 -1.1 -2 M 0 0 0 -2.6 M .4 0 1.1 -2").stroke(0x3C6630, .45);
    }
}

/// Ruts, and grass that creeps over the verge.
void paint_wear(Pen& pen, const Plan& plan, const Line& road, Dice& dice) {
    for (double side : {-1, 1}) {
        const Line rut = offset(road, side * 1.3), rim = offset(road, side * 5), field = offset(road, side * 7.5);
        for (int at = 1; at < curve_steps - 4; at += dice.whole(4, 7)) pen.line(std::span(rut).subspan(at, 4));
        pen.stroke(0xB99F68, .35, .55);
        for (int at = 2; at < curve_steps - 1; at += dice.whole(1, 3)) {
            if (!plan.shows(SegmentKind::field, field[at]) || !plan.shows(SegmentKind::road, road[at])) continue;
            const Frame tuft(pen, rim[at], dice.roll(.5, .9));
            pen.path("M -1.2 .6 -1.6 -1.4 -.5 -.3 0 -2.2 .5 -.3 1.6 -1.4 1.2 .6 Z");
            pen.fill(mix(palette::dark_grass, palette::grass, dice.roll(0, .7)));
        }
    }
}

}  // namespace

void paint_rivers(Easel& easel) {
    const Plan& plan = easel.plan;
    for (std::size_t segment = 0; segment < plan.shapes.size(); ++segment) {
        if (!is_kind(plan.layout, segment, SegmentKind::river)) continue;
        paint_water(easel.pen, plan, plan.shapes[segment], easel.detail);
        if (easel.detail == Detail::coarse) continue;
        paint_ripples(easel.pen, plan, plan.shapes[segment], easel.dice(10));
        paint_reeds(easel.pen, plan, plan.shapes[segment], easel.dice(11));
    }
}

void paint_roads(Easel& easel) {
    const Plan& plan = easel.plan;
    Pen& pen = easel.pen;
    std::vector<Line> stretches = plan.lanes;
    for (std::size_t segment = 0; segment < plan.shapes.size(); ++segment)
        if (is_kind(plan.layout, segment, SegmentKind::road))
            for (Line& stretch : plan.open_stretches(segment)) stretches.push_back(std::move(stretch));

    for (const Line& stretch : stretches) pen.line(stretch);
    for (double lush : {2., 4.5}) pen.keep().stroke(0x5C7433, verge_width + lush, .1);
    pen.keep().stroke(palette::verge, verge_width, .8);
    pen.keep().stroke(0xD2BB86, road_width + .9);
    pen.stroke(palette::road, road_width - 1.2);
    if (easel.detail < Detail::fine || !plan.tunnels.empty()) return;
    Dice dice = easel.dice(12);
    for (const Line& stretch : stretches) paint_wear(pen, plan, stretch, dice);
}

}  // namespace bastide::art
