// The castle, the forge, the cathedral and the market of the City, each about the middle of its lot.
#include "art/tile/carcassonne.hpp"

namespace bastide::art {
namespace {

constexpr Tone castle_slate = 0x4668A8, soot = 0x62545A, verdigris = 0x44A098, market_red = 0xD9572E;
constexpr Tone ashlar = 0xFBF3DF, brick = 0xB4623E, iron = 0x3A3C48, stained_glass = 0x3C62B0;

double ink_for(Detail detail) { return detail == Detail::coarse ? 1.1 : .45; }

void paint_pennant(Pen& pen, Tone tone, Detail detail) {
    pen.line({{0, 0}, {0, -9}}).stroke(palette::ink, .6);
    pen.path("M 0 -9 C 3 -10.4 5 -7.6 9.4 -8.6 L 7 -6.4 9.4 -4.4 C 5 -3.4 3 -6 0 -4.6 Z")
        .inked(tone, ink_for(detail) * .7);
}

/// A square tower with battlements, seen from the south.
void paint_donjon(Pen& pen, Tone stone, Detail detail) {
    const double ink = ink_for(detail);
    pen.path("M -13 0 -12 -30 12 -30 13 0 Z")
        .shaded({{-13, 0}, {13, 0}, {lit(stone, .2), lit(stone, -.1), lit(stone, -.45)}}, ink);
    if (detail >= Detail::fine) {
        for (int course = 1; course < 14; ++course) pen.line({{-12.2, course * -2.}, {12.2, course * -2.}});
        pen.stroke(palette::ink, .15, .25);
    }
    pen.box(-12, -28, 24, 2.4).fill(palette::shadow, .3);
    pen.box(-13.6, -44, 27.2, 12).inked(lit(stone, -.35), ink);
    pen.path("M -11.5 -33 -11.5 -41 0 -53 11.5 -41 11.5 -33 Z").inked(lit(castle_slate, -.35), ink);
    pen.path("M -11.5 -33 -11.5 -41 0 -53 Z").inked(lit(castle_slate, .35), ink);
    pen.path("M -11.5 -33 0 -53 11.5 -33 Z").inked(lit(castle_slate, .06), ink);
    Line parapet{{14, -28}, {-14, -28}};
    for (int merlon = 0; merlon < 5; ++merlon) {
        const double left = -14 + merlon * 6.1;
        parapet.insert(parapet.end(), {{left, -33}, {left, -35.6}, {left + 3.6, -35.6}, {left + 3.6, -33}});
    }
    pen.polygon(parapet).shaded({{-14, 0}, {14, 0}, {lit(stone, .5), lit(stone, -.2)}}, ink);
    for (double x : {-7.6, 7.6})
        for (double y : {-23, -13}) pen.box(x - 1, y, 2, 4.6, 1);
    pen.fill(palette::ink, .9);
    pen.path("M -3.6 -27 3.6 -27 3.6 -13 0 -10 -3.6 -13 Z").inked(0x7436A8, ink * .7);
    pen.star({0, -20}, 2.7, 4).fill(palette::gold);
}

void build_castle(Scenery& scenery, Point middle, Detail /*detail*/) {
    constexpr Tone banner = 0x8A48C0;
    const auto tower = [](Point at, double size, double height) { return Tower{at, true, size, height, castle_slate}; };
    scenery.add(
        middle + Point{0, 12}, 1,
        {curtain_between({-24, -18}, {24, -18}, 12), tower({-24, -17}, 1.4, 14), tower({24, -17}, 1.4, 14),
         curtain_between({-25, 17}, {-24, -14}, 12), curtain_between({24, -14}, {25, 17}, 12),
         Building{{0, 0}, 42, 14, 10, 6, 0, castle_slate, palette::stone}, Cutout{{0, -51}, paint_pennant, banner},
         Cutout{{0, 1}, paint_donjon, palette::stone, 1, {13, 34}}, curtain_between({25, 19}, {-25, 19}, 11),
         Building{{0, 21}, 15, 7, 13, 5, 0, castle_slate, palette::stone, .5, BuildingStyle::gate},
         Cutout{{-25, -8}, paint_pennant, palette::gold, .7}, Cutout{{25, -8}, paint_pennant, palette::gold, .7},
         tower({-25, 21}, 1.55, 11), tower({25, 21}, 1.55, 11)});
}

void paint_chimney(Pen& pen, Tone tone, Detail detail) {
    const double ink = ink_for(detail);
    pen.path("M -7 0 -4.4 -38 4.4 -38 7 0 Z").shaded({{-7, 0}, {7, 0}, {lit(tone, .3), tone, lit(tone, -.6)}}, ink);
    if (detail >= Detail::fine) {
        for (int course = 1; course < 19; ++course)
            pen.line({{course * .137 - 6.8, course * -2.}, {6.8 - course * .137, course * -2.}});
        pen.stroke(palette::ink, .18, .35);
    }
    pen.box(-5.6, -42.6, 11.2, 6.4, .6).inked(lit(palette::stone, -.3), ink);
    pen.box(-4, -41.8, 8, 3, .6).fill({{0, -42}, {0, -39}, {0x6A1E10, 0xFF8A26}});
    const auto smoke = [&]() -> Pen& {
        return pen.path("O 0 -44 2.8 O 2 -48 3.8 O 6.5 -51.5 4.8 O 13.5 -53 5.4 O 20.5 -54.5 4.2 O 26 -54.5 2.6");
    };
    smoke().stroke(palette::ink, ink * 1.6, .5);
    smoke().fill({{0, -42}, {14, -58}, {0x8C8088, 0xD8D2D2, 0xF8F4EC}});
}

/// The open front of the smithy, lit by its fire.
void paint_hearth(Pen& pen, Tone glow, Detail detail) {
    const double ink = ink_for(detail);
    for (double reach : {1., .8, .6, .4}) pen.oval({0, 3}, 24 * reach, 11 * reach).fill(glow, .24);
    pen.path("M -13 0 -13 -8 C -13 -21 13 -21 13 -8 L 13 0 Z").inked(brick, ink);
    if (detail >= Detail::fine) {
        for (int joint = 0; joint <= 12; ++joint) {
            const Point round = polar(-joint * pi / 12);
            pen.line({{0, -7.5}, {round.x * 12.8, round.y * 10.2 - 7.5}});
        }
        pen.stroke(palette::ink, .25, .6);
    }
    pen.path("M -10 0 -10 -7.5 C -10 -17.4 10 -17.4 10 -7.5 L 10 0 Z")
        .shaded({{0, -15}, {0, 0}, {0x24100E, 0x8A2412, 0xF0701E}}, ink);
    for (const Fire& fire : {Fire{{-5, 0}, 8.5}, Fire{{5, 0}, 9.5}, Fire{{0, 0}, 13.5}}) paint(pen, fire, detail);
}

void paint_great_anvil(Pen& pen, Tone tone, Detail detail) {
    const double ink = ink_for(detail);
    pen.path("M -6 0 -5.4 -5 5.4 -5 6 0 C 3 2.2 -3 2.2 -6 0 Z").shaded({{-6, 0}, {6, 0}, {0xB4824A, 0x6B4226}}, ink);
    pen.oval({0, -5}, 5.4, 2).inked(0xDDB678, ink);
    pen.path(
        "M -12 -14 9 -14 9 -11 C 4 -10.6 2 -8 5 -6 L 5 -4.4 -4.6 -4.4 -4.6 -6 C -2 -7.6 -2.6 -9.4 -4.6 -10 C -8 -10.2 "
        "-11 -11.8 -12 -14 Z");
    pen.shaded({{0, -14}, {0, -4}, {lit(tone, .2), lit(tone, -.3)}}, ink);
    pen.path("M -12 -14 -4 -16 9 -16 9 -13.6 -4 -13.6 Z").inked(0xC4CCDA, ink);
    pen.path("M 0 -15 5.6 -15.4").keep().stroke(0xF0521E, 2).stroke(0xFFE680, .8);
    pen.path("M 1 -18 -.4 -20.4 M 3.4 -18.4 3.6 -21.4 M 6 -18 7.8 -20").stroke(0xFFD24A, .7);
}

void paint_barrel(Pen& pen, Tone contents, Detail detail) {
    const double ink = ink_for(detail) * .8;
    pen.path("M -2.4 0 C -3.2 -2 -3.2 -4 -2.4 -6 L 2.4 -6 C 3.2 -4 3.2 -2 2.4 0 C 1 1 -1 1 -2.4 0 Z");
    pen.shaded({{-3, 0}, {3, 0}, {0xCC9A58, 0x7A4C2C}}, ink);
    pen.path("M -2.8 -1.6 C -1 -.6 1 -.6 2.8 -1.6 M -2.8 -4 C -1 -3 1 -3 2.8 -4").stroke(iron, .4);
    pen.oval({0, -6}, 2.4, 1.2).inked(contents, ink);
}

void paint_log_pile(Pen& pen, Tone tone, Detail detail) {
    for (int row = 0; row < 3; ++row)
        for (int log = 0; log < 4 - row; ++log) {
            const Point end{(log + row / 2. - 1.5) * 3.4, -1.7 - row * 2.9};
            pen.line({end, end + Point{.6, -3.4}}).keep().stroke(palette::ink, 3.8).stroke(0x7A4C2C, 3);
            pen.disc(end, 1.7).inked(tone, ink_for(detail) * .7);
        }
}

void build_forge(Scenery& scenery, Point middle, Detail /*detail*/) {
    using enum BuildingStyle;
    constexpr Tone daub = 0xE2C79A;
    scenery.add(middle + Point{0, 2}, 1,
                {Building{{6, -14}, 42, 18, 11, 10, 0, lit(soot, .12), daub, 0, timbered, true},
                 Cutout{{-19, -5}, paint_chimney, brick, 1, {6, 34}},
                 Building{{18, 3}, 18, 15, 8, 6, 0, lit(soot, .1), daub, 0, timbered},
                 Building{{-4, -1}, 24, 34, 16, 12, pi / 2, soot, daub, 0, house},
                 Cutout{{-4, 8.6}, paint_hearth, 0xFF9A26}, Cutout{{24, 15}, paint_barrel, palette::water, 1, {3, 5}},
                 Cutout{{-21, 22}, paint_log_pile, 0xE8C488, 1, {6, 7}},
                 Cutout{{11, 27}, paint_great_anvil, iron, 1.05, {6, 11}}});
}

/// A pointed arch, from the middle of its sill.
Pen& lancet(Pen& pen, Point sill, double width, double height) {
    const Frame frame(pen, sill);
    frame.stretch(width / 2, height);
    return pen.path("M -1 0 -1 -.6 C -1 -.8 -.5 -.92 0 -1 C .5 -.92 1 -.8 1 -.6 L 1 0 Z");
}

void paint_steeple(Pen& pen, Tone stone, Detail detail) {
    const double ink = ink_for(detail);
    pen.path("M -7.4 0 -7.4 -17 -6 -20 -6 -38 6 -38 6 -20 7.4 -17 7.4 0 Z");
    pen.shaded({{-7, 0}, {7, 0}, {lit(stone, .3), lit(stone, -.08), lit(stone, -.45)}}, ink);
    pen.box(-6.8, -21, 13.6, 1.5).box(-7, -39, 14, 2).inked(stone, ink * .7);
    for (double x : {-2.4, 2.4}) lancet(pen, {x, -24}, 2.8, 10.5).fill(0x38304C);
    lancet(pen, {0, -5}, 4, 11).inked(stained_glass, ink * .7);
    pen.path("M -5.6 -39 0 -62 5.6 -39 Z")
        .shaded({{-5, 0}, {5, 0}, {lit(verdigris, .45), verdigris, lit(verdigris, -.6)}}, ink);
    if (detail > Detail::coarse) {
        pen.path("M -1.8 -39 0 -62 1.8 -39").stroke(palette::ink, .2, .5);
        pen.path("M -7 -39 -5.7 -46 -4.2 -39 Z M 7 -39 5.7 -46 4.2 -39 Z").inked(stone, .35);
    }
    paint(pen, Cross{{0, -61.4}}, detail);
}

/// The west front: a gable, a rose window and a deep porch.
void paint_west_front(Pen& pen, Tone stone, Detail detail) {
    const double ink = ink_for(detail);
    pen.path("M -11 0 -11 -31 0 -42 11 -31 11 0 Z")
        .shaded({{-11, 0}, {11, 0}, {lit(stone, -.34), lit(stone, -.06), lit(stone, -.12)}}, ink);
    const Point rose{0, -25};
    pen.disc(rose, 7.4).inked(stone, ink * .8);
    pen.disc(rose, 6.2).fill(stained_glass);
    for (int petal = 0; detail > Detail::coarse && petal < 8; ++petal)
        pen.disc(rose + polar(petal * pi / 4, 4.1), 1.45)
            .keep()
            .fill(petal % 2 == 0 ? 0xD8452F : 0x8EC4F0)
            .stroke(stone, .35);
    pen.disc(rose, 2).fill(palette::gold);
    lancet(pen, {}, 12.5, 16).inked(stone, ink * .8);
    lancet(pen, {}, 9.6, 13.6).inked(lit(stone, -.4), .25);
    lancet(pen, {}, 7, 11.4).inked(0x5A3320, .3);
    for (int step = 0; step < 3; ++step)
        pen.box(-8 - step * 1.6, step * 1.5, 16 + step * 3.2, 1.5).inked(lit(stone, -.1), .3);
}

void build_cathedral(Scenery& scenery, Point middle, Detail /*detail*/) {
    using enum BuildingStyle;
    scenery.add(
        middle + Point{0, 27}, 1,
        {Tree{{-26, -64}, 5, 1}, Tree{{26, -65}, 5, 2}, Tree{{-27, -55}, 4, 7}, Tree{{28, -54}, 4, 8},
         Building{{0, -25}, 60, 16, 15, 8, 0, verdigris, ashlar, 0, church},
         Building{{0, -33}, 12, 12, 22, 19, pi / 4, verdigris, ashlar, 1, belfry}, Cross{{0, -73.5}},
         Building{{0, -11}, 26, 20, 28, 10, pi / 2, verdigris, ashlar, 0, church},
         Building{{0, -8}, 60, 14, 10, 5, 0, verdigris, ashlar, .15, church},
         Cutout{{0, 0}, paint_west_front, ashlar, 1, {11, 20}}, Cutout{{-16.5, 1}, paint_steeple, ashlar, 1, {7, 30}},
         Cutout{{16.5, 1}, paint_steeple, ashlar, 1, {7, 30}}});
}

/// A counter of wares under a striped awning.
void paint_stall(Pen& pen, Tone stripe, Detail detail) {
    const double ink = ink_for(detail);
    pen.box(-8, -10, 16, 10).inked(0x4A3026, ink);
    pen.box(-8.4, -3.6, 16.8, 4).inked(0xC08C50, ink);
    constexpr std::array<Tone, 4> wares{0xF08A24, 0xD8452F, 0xF6D860, 0xA860B0};
    for (std::size_t heap = 0; detail > Detail::coarse && heap < 8; ++heap)
        pen.disc({heap * 1.9 - 6.6, heap % 2 == 0 ? -4. : -4.5}, 1.15).inked(wares[heap / 2], .2);
    const int stripes = detail == Detail::coarse ? 5 : 7;
    Line hem;
    for (int band = 0; band < stripes; ++band) {
        const double left = 2. * band / stripes - 1, right = 2. * (band + 1) / stripes - 1;
        const Tone tone = band % 2 == 0 ? stripe : palette::cream;
        const Line flap = bezier({left * 10, -9}, {left * 10, -6}, {right * 10, -6}, {right * 10, -9});
        pen.polygon(flap).fill(lit(tone, -.22));
        pen.polygon({{left * 10, -9}, {left * 8, -17}, {right * 8, -17}, {right * 10, -9}}).fill(tone);
        hem.insert(hem.end(), flap.begin(), flap.end());
    }
    hem.insert(hem.end(), {{8, -17}, {-8, -17}});
    pen.polygon(hem).stroke(palette::ink, ink, .85);
}

/// The ground floor of the market hall: open arches, with bales and sacks in their shade.
void paint_arcade(Pen& pen, Tone stone, Detail detail) {
    const double ink = ink_for(detail);
    pen.box(-23, -12, 46, 12).shaded({{0, -12}, {0, -4}, {lit(stone, -.5), lit(stone, -.05)}}, ink);
    constexpr std::array<Tone, 4> bales{0xF6D860, 0xC2386E, 0x2AA0A4, 0xF08A24};
    for (std::size_t bay = 0; bay < bales.size(); ++bay) {
        const Frame frame(pen, {bay * 11. - 16.5, 0});
        pen.path("M -4 0 -4 -5.4 C -4 -11 4 -11 4 -5.4 L 4 0 Z").inked(0x3E2822, ink * .7);
        if (detail > Detail::coarse)
            for (Point bale : {Point{-1.5, -1.5}, {1.5, -1.5}, {0, -3.8}}) pen.disc(bale, 1.6).inked(bales[bay], .25);
    }
}

/// A string of little flags, which hangs 22 units to either side.
void paint_bunting(Pen& pen, Tone tone, Detail /*detail*/) {
    const Line string = sample(12, [](double share) { return Point{44 * share - 22, 3.6 * std::sin(pi * share)}; });
    pen.line(string).stroke(palette::ink, .3);
    for (std::size_t flag = 0; flag + 1 < string.size(); ++flag) {
        pen.polygon({string[flag], string[flag + 1], between(string[flag], string[flag + 1], .5) + Point{0, 3.4}});
        pen.inked(flag % 2 == 0 ? tone : palette::cream, .2);
    }
}

void build_market(Scenery& scenery, Point middle, Detail detail) {
    using enum BuildingStyle;
    constexpr Tone red = 0xD23A2A, blue = 0x3474C4, plum = 0x9A4A9C;
    const Point hall = raised(middle, 6);
    scenery.add(hall, 1,
                {Building{{0, -9.4}, 47, 24, 12, 8, 0, market_red, palette::plaster, .35, gate},
                 Cutout{{0, 0}, paint_arcade, palette::stone}, Cutout{{0, -39.5}, paint_pennant, palette::gold, .7},
                 Building{{0, -27}, 8, 8, 7, 6, .3, market_red, palette::plaster, 1, belfry}});
    const auto stall = [](Point at, Tone stripe) { return Cutout{at, paint_stall, stripe, 1.02, {9, 11}}; };
    scenery.add(middle, 1, {stall({-18, 17}, red), stall({17, 17}, blue), stall({-2, 32}, plum)});
    if (detail == Detail::coarse) return;
    const auto barrel = [](Point at, Tone contents) { return Cutout{at, paint_barrel, contents, .85, {3, 5}}; };
    scenery.add(middle, 1,
                {Cutout{raised({}, 21), paint_bunting, blue}, barrel({-2.4, 5}, 0x7A1748), barrel({2, 8}, 0xF6D860),
                 barrel({-23, 27}, 0xF08A24), barrel({-18, 30}, 0xD8452F)});
}

/// By `Quarter`.
constexpr std::array<QuarterLook, all_quarters.size()> quarter_looks{{
    {0xC2B8A8, 0xDAD8D2, castle_slate, palette::stone, {{135, 60}, {195, 148}}, build_castle},
    {0xB8987A, 0xD6BE9E, soot, 0xE2C79A, {{209, 76}, {268, 142}}, build_forge},
    {0xD6C8A2, 0xEAE8CE, verdigris, ashlar, {{135, 154}, {197, 250}}, build_cathedral},
    {0xE4B872, 0xF4DA9E, market_red, palette::plaster, {{205, 154}, {265, 244}}, build_market},
}};

}  // namespace

const QuarterLook& look_of(Quarter quarter) { return quarter_looks[index(quarter)]; }

}  // namespace bastide::art
