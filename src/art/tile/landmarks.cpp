// Monasteries, cathedrals, gardens and the other things that a rule speaks of.
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

/// Trodden ground, which fades at its edge.
void paint_clearing(Pen& pen, Point centre, double radius, Tone tone) {
    for (double share : {1., .95, .9, .85, .8, .74})
        pen.oval(centre, radius * share, radius * share * .74).fill(tone, .26);
}

void paint_kitchen_garden(Pen& pen, const Prop& monastery) {
    const Frame frame(pen, monastery.at + Point{-.46, .46} * monastery.radius, monastery.radius / 27, .2);
    pen.box(-6, -4.5, 12, 9, 1.2).inked(0xA98552, .35, .6);
    for (int row = -1; row <= 1; ++row) {
        for (int plant = 0; plant < 4; ++plant) pen.disc({plant * 2.7 - 4, row * 2.7}, 1.1);
        pen.inked(row == 0 ? 0x9CBE58 : 0x5E9140, .2, .6);
    }
}

void paint_yard(Easel& easel, const Prop& monastery) {
    Pen& pen = easel.pen;
    const Line wall = squircle(monastery.at, monastery.radius - 1), coping = moved(wall, {0, -.4});
    pen.polygon(moved(wall, {1.2, 1.6})).stroke(palette::shadow, 3, .28);
    // Among houses a paved yard would be lost, so there it is a lawn.
    const Segment& first = easel.plan.layout.segments[0];
    pen.polygon(wall).fill(first.kind == SegmentKind::city && first.edges > 1 ? palette::grass : 0xE6D5A2);
    paint_kitchen_garden(pen, monastery);
    pen.polygon(moved(wall, {0, .9})).keep().stroke(palette::ink, 2.7, .85).stroke(lit(palette::stone, -.45), 1.9);
    pen.polygon(coping).keep().stroke(palette::ink, 2.2, .7).stroke(palette::stone, 1.5);
    for (int joint = 0; easel.detail >= Detail::fine && joint < std::ssize(coping); ++joint) {
        const Point across = tangent(coping, joint).right() * .75;
        pen.line({coping[joint] - across, coping[joint] + across}).stroke(palette::ink, .22, .5);
    }
    for (std::size_t segment = 0; segment < easel.plan.shapes.size(); ++segment) {  // Each road opens the wall.
        if (!is_kind(easel.plan.layout, segment, SegmentKind::road)) continue;
        Line gap;
        for (Point point : easel.plan.shapes[segment])
            if (std::abs(distance(point, monastery.at) - monastery.radius * .87) < 3.4) gap.push_back(point);
        pen.line(gap).stroke(palette::road, road_width - 1.4);
    }
}

void paint_monastery(Easel& easel, const Prop& monastery) {
    using enum BuildingStyle;
    constexpr Tone red = 0xB5352C, white = 0xFFFAEA;
    constexpr double yaw = .22;
    paint_yard(easel, monastery);
    easel.country.add(raised(monastery.at, -2), monastery.radius / 27,
                      {Tree{{17, -13}, 4.6, easel.seed}, Tree{{10, -15}, 3.8, easel.seed / 7},
                       Building{{-13.5, -3.5}, 9.5, 9.5, 19, 9, yaw, palette::slate, white, 1, belfry},
                       Cross{{-13.5, -31}}, Building{{5, -2}, 27, 13, 9.5, 6, yaw, red, white, 0, church},
                       Building{{1.5, 5.5}, 9, 12, 9, 6, yaw + pi / 2, red, white, 0, church}, Cross{{.5, -5.8}}});
}

/// A lintel on two uprights.
void paint_dolmen(Pen& pen, Tone tone, Detail detail) {
    for (double x : {-7.5, 7.5}) paint(pen, Menhir{{x, 0}, 16, 3}, detail);
    const double ink = detail == Detail::coarse ? 1 : .45;
    pen.path("M -11.6 -13 -12 -17.4 11.4 -17.8 12 -13.4 Z").shaded({{-12, 0}, {12, 0}, {tone, lit(tone, -.35)}}, ink);
    pen.path("M -12 -17.4 -10.4 -20.2 10 -20.4 11.4 -17.8 Z").inked(0xF2F0EC, ink);
}

/// A fire in a ring of standing stones, on dark heath: round and dark, where a monastery is square and pale.
void paint_shrine(Easel& easel, const Prop& shrine) {
    constexpr Tone heath = 0x5A4468, ember = 0xFF9A3A;
    Pen& pen = easel.pen;
    const double scale = shrine.radius / 27;
    const Frame frame(pen, shrine.at, scale);
    for (int tuft = 0; tuft < 26; ++tuft) pen.disc(polar(tuft * pi / 13, 23.6), 3.3 + .7 * std::sin(tuft * 2.3));
    pen.keep().stroke(0x33304A, 1.2, .8).fill(lit(heath, .1));
    pen.disc({}, 23.6).fill(heath);
    Dice dice = easel.dice(7);
    for (int sprig = 0; easel.detail >= Detail::fine && sprig < 150; ++sprig)
        pen.disc(polar(sprig * 2.4, dice.roll(15, 25.6)), .55).fill(sprig % 2 == 0 ? 0xB488D0 : 0x362A4C, .7);
    const Point hearth{0, 5};
    for (int ring = 0; ring < 9; ++ring) pen.oval(raised(hearth, 2), 19 - ring * 1.5, 17 - ring * 1.4).fill(ember, .1);
    for (int stone = 0; stone < 10; ++stone) {
        const Point round = polar(stone * pi / 5, 7.6);
        pen.oval(hearth + Point{round.x, round.y * .6}, 2.1, 1.5).inked(0xE2C4A8, .35);
    }
    easel.country.add(raised(shrine.at, 9 * scale), scale,
                      {Cutout{{}, paint_dolmen, 0xCFD0DA, 1, {9, 6}}, Fire{{0, 15}, 20}});
    // The ring opens to the south, so as not to hide the fire.
    Dice mason = easel.dice(6);
    for (double bearing : {-.42, .42, 1.12})
        for (double side : {-1, 1}) {
            const Point round = polar(bearing, 20.5);
            const double height = mason.roll(8, 9.4) - 2.4 * bearing;
            easel.country.add(shrine.at + Point{round.x * side, round.y * .86 + 5} * scale, scale * 1.35,
                              {Menhir{{}, height, mason.seed()}});
        }
}

void paint_cathedral(Easel& easel, const Prop& cathedral) {
    using enum BuildingStyle;
    constexpr Tone copper = 0x4E9A96, white = 0xFBF3DF;
    paint_clearing(easel.pen, raised(cathedral.at, -7), cathedral.radius + 9, lit(palette::sand, .6));
    easel.country.add(raised(cathedral.at, -9), 1,
                      {Building{{0, -8}, 48, 13, 11, 7, 0, copper, white, .12, church},
                       Building{{0, -11}, 7, 7, 22, 12, pi / 4, copper, white, 1, belfry},
                       Building{{0, 3}, 28, 17, 14, 8, pi / 2, copper, white, 0, church},
                       Building{{-12.5, 12}, 9, 9, 23, 11, .15, copper, white, 1, belfry}, Cross{{-12.5, -21.5}},
                       Building{{12.5, 12}, 9, 9, 23, 11, -.15, copper, white, 1, belfry}, Cross{{12.5, -21.5}}});
}

/// Darker paving, so that the roads visibly stop here.
void paint_hamlet(Pen& pen, const Prop& hamlet) {
    pen.disc(hamlet.at, hamlet.radius + .6).inked(0xC9A56C, .6, .7);
    for (int flag = 0; flag < 18; ++flag) pen.disc(hamlet.at + polar(flag * pi / 9, 6.6), .85);
    pen.fill(lit(palette::sand, .3), .8);
    paint_fountain(pen, hamlet.at, 3.8);
}

/// A hedged parterre round a fountain.
void paint_garden(Easel& easel, const Prop& garden) {
    constexpr Tone hedge = 0x4E8A3E, hedge_shade = 0x2C5230;
    constexpr std::array<Tone, 4> blooms{0xF47FAE, 0xFFD24A, 0xF47FAE, 0xB08CF0};
    Pen& pen = easel.pen;
    const Frame frame(pen, garden.at, garden.radius * garden_extent / 12.5);
    pen.box(-11.6, -11.4, 25.4, 25.4, 3).fill(palette::shadow, .3);
    pen.box(-12.5, -12.5, 25, 25.6, 2.5).inked(hedge_shade, .5);
    pen.box(-12.1, -12.3, 24.2, 23.8, 2.5).fill(hedge);
    pen.box(-10, -10.2, 20, 20, 1).inked(palette::road, .5, .6);
    pen.box(-1.5, 9, 3, 4.2).fill(palette::road);
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        const Frame bed(pen, {0, -.2}, 1, quarter * pi / 2);
        const Tone bloom = blooms[(quarter + easel.seed % 4) % 4];
        pen.path("M 1.7 5.6 C 3.6 5 5 3.6 5.6 1.7 L 8.5 1.7 8.5 8.5 1.7 8.5 Z");
        pen.keep().fill(0x3F7438).stroke(hedge_shade, .8);
        if (easel.detail == Detail::coarse) {
            pen.disc({5.8, 5.8}, 3.3).fill(blooms[0]);
            continue;
        }
        for (Point flower : {Point{3, 7.2}, {5.1, 7.3}, {7.2, 7.2}, {7.3, 5.1}, {7.2, 3}, {5.2, 5.2}}) {
            pen.disc(flower, 1.15).fill(bloom);
            pen.disc(flower, .35).fill(palette::cream);
        }
    }
    pen.disc({0, -.2}, 3.7).inked(palette::stone);
    pen.disc({0, -.2}, 2.7).fill(palette::water);
    pen.disc({0, -.2}, .8).fill(palette::cream);
    for (Point bush : {Point{-11, -11.5}, {11, -11.5}, {-11, 10.5}, {11, 10.5}})
        pen.disc(bush, 2.3).shaded({bush - Point{2, 2}, bush + Point{2, 2}, {0x9CC45A, 0x2F5E32}});
}

void paint_inn(Easel& easel, const Prop& inn) {
    paint_clearing(easel.pen, raised(inn.at, -3), inn.radius * 1.1, 0xD9C58E);
    const bool coarse = easel.detail == Detail::coarse;  // Then it stands taller, clear of its larger sign.
    easel.country.add(Building{inn.at + (coarse ? Point{-5, 1} : Point{-3, 3}), inn.radius * 1.2, inn.radius * .66,
                               coarse ? 10. : 7., 5.5, -.35, palette::slate, palette::plaster, 0,
                               BuildingStyle::timbered, true});
}

void paint_pigsty(Easel& easel, const Prop& sty) {
    Pen& pen = easel.pen;
    const Frame frame(pen, sty.at, sty.radius / 16);
    if (easel.detail == Detail::coarse) {  // One great pig in a dark pen.
        pen.oval({}, 16, 13.4).keep().fill(0x5A3C26).keep().stroke(palette::ink, 3).stroke(0xE8CB94, 1.5);
        easel.country.add(sty.at, sty.radius / 16, {Beast{{-1, 9}, Breed::pig, 5.2}});
        return;
    }
    pen.oval({}, 16, 12.8).fill(0x86603A);
    pen.oval({2, 4}, 9, 5).fill(0x6B4A2E);
    pen.oval({0, -1.4}, 16, 12.8).keep().stroke(palette::ink, 1.1).stroke(0xD9B57A, .6);
    for (int post = 0; post < 20; ++post) {
        const Point foot = polar(post * pi / 10, 16);
        pen.box(foot.x - .5, foot.y * .8 - 2.6, 1, 3);
    }
    pen.inked(0xD9B57A, .3);
    easel.country.add(sty.at, sty.radius / 16,
                      {Building{{-5, -6}, 12, 7, 4, 3.6, -.3, palette::thatch}, Beast{{8.5, -.5}, Breed::pig, -2},
                       Beast{{-2, 10}, Breed::pig, 3.6}});
}

/// Rocks on the side away from the outflow.
void add_spring(Easel& easel, const Prop& spring) {
    const double upstream = (spring.at - easel.plan.shapes.front().front()).angle();
    for (int rock = -3; rock <= 3; ++rock) {
        const Point foot = spring.at + polar(upstream + rock * .36, 12.5);
        easel.country.add(Boulder{raised(foot, -1.5), 1.55 - std::abs(rock) * .26});
    }
}

}  // namespace

void paint_fountain(Pen& pen, Point centre, double radius) {
    pen.oval(centre + Point{.9, .8}, radius * 1.05, radius * .88).fill(palette::shadow, .3);
    pen.oval(centre, radius, radius * .85).inked(palette::stone, .45);
    pen.oval(raised(centre, .3), radius * .65, radius * .5).inked(palette::water, .3);
}

void paint_landmarks(Easel& easel) {
    for (const Prop& prop : easel.plan.props) {
        switch (prop.kind) {
            case PropKind::monastery: (prop.is_shrine ? paint_shrine : paint_monastery)(easel, prop); break;
            case PropKind::hamlet: paint_hamlet(easel.pen, prop); break;
            case PropKind::spring: add_spring(easel, prop); break;
            case PropKind::volcano: easel.country.add(Volcano{prop.at, prop.radius}); break;
            case PropKind::garden: paint_garden(easel, prop); break;
            case PropKind::cathedral: paint_cathedral(easel, prop); break;
            case PropKind::pigsty: paint_pigsty(easel, prop); break;
            case PropKind::inn: paint_inn(easel, prop); break;
            case PropKind::badge: break;  // Badges go over everything else.
        }
    }
}

}  // namespace bastide::art
