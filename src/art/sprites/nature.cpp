#include "art/canvas/dice.hpp"
#include "art/sprites/sprites.hpp"

namespace bastide::art {
namespace {

constexpr std::string_view volcano_cone =
    "M -25 11 C -16 5 -10 -5 -7 -15 L 7 -15 C 10 -5 16 5 25 11 C 20 21 -20 21 -25 11 Z";
constexpr std::string_view boulder_outline = "M -4 2 -3.4 -2.4 -.6 -5 2.8 -3.4 4.2 1.6 0 3 Z";

bool is_cypress(const Tree& tree) { return tree.seed % 5 == 0; }

void paint_crown(Pen& pen, const Tree& tree, Detail detail) {
    constexpr Tone autumn = 0xC2A23A, spring = 0x7BA23C, outline = 0x263A1E, sunlit = 0xDDE47E;
    Dice dice(tree.seed);
    const Tone season = dice.chance(.12) ? autumn : spring;
    const Tone leaf = mix(palette::leaf, season, dice.roll(0, .8));
    const Frame frame(pen, raised(tree.at, tree.radius * 1.15), tree.radius);
    if (detail == Detail::coarse) {
        pen.disc({}, 1.04).fill(lit(leaf, -.62));
        pen.disc({-.12, -.16}, .8).fill(leaf);
        pen.disc({-.3, -.36}, .42).fill(mix(leaf, sunlit, .4));
        return;
    }
    Line lobes{{}};
    for (int lobe = 0; lobe < 7; ++lobe) {
        const double angle = lobe * .9 + dice.roll(0, .4);
        lobes.push_back(polar(angle, dice.roll(.48, .62)));
    }
    for (Point lobe : lobes) pen.disc(lobe, .56);
    pen.fill(outline, .9);
    for (Point lobe : lobes) pen.disc(lobe, .47);
    pen.fill(lit(leaf, -.42));
    for (Point lobe : lobes) pen.disc(lobe * .84 - Point{.1, .14}, .39);
    pen.fill(leaf);
    for (Point lobe : lobes)
        if (lobe.x + lobe.y < .1) pen.disc(lobe * .78 - Point{.17, .22}, .23);
    pen.fill(mix(leaf, sunlit, .45));
    for (int dab = 0; detail == Detail::finest && dab < 22; ++dab) {
        const Point at = polar(dab * 2.4, dice.roll(.15, .88));
        pen.oval(at, .08, .055).fill(at.x + at.y < 0 ? mix(leaf, sunlit, .75) : lit(leaf, -.7), .6);
    }
}

}  // namespace

void paint(Pen& pen, const Tree& tree, Detail detail) {
    pen.line({tree.at, raised(tree.at, tree.radius)}).stroke(palette::timber, tree.radius * .26);
    if (!is_cypress(tree)) {
        paint_crown(pen, tree, detail);
        return;
    }
    const Frame frame(pen, tree.at, tree.radius / 4);
    pen.path("M 0 -1 C -3.6 -1.5 -2.2 -7 0 -11.5 C 2.2 -7 3.6 -1.5 0 -1 Z");
    pen.shaded({{-2, -6}, {2, -5}, {0x6B9A48, 0x35663A, 0x24472F}});
}

void cast_shadow(Pen& pen, const Tree& tree) {
    const Point size = (is_cypress(tree) ? Point{.9, .3} : Point{1.1, .6}) * tree.radius;
    pen.oval(tree.at + Point{tree.radius * .65, 0}, size.x, size.y).fill(palette::shadow);
}

void paint(Pen& pen, const Beast& beast, Detail /*detail*/) {
    const Frame frame(pen, beast.at);
    frame.stretch(beast.size, std::abs(beast.size));
    if (beast.breed == Breed::sheep) {
        pen.path("M -.9 0 -.9 -1 M .8 0 .8 -1").stroke(palette::ink, .4);
        pen.oval({0, -1.5}, 1.8, 1.2).inked(0xFFFBEE, .25);
        pen.oval({1.8, -1.8}, .75, .62).inked(0x4A3A34, .2);
        return;
    }
    constexpr Tone skin = 0xFBBDB8, snout = 0xE8858C;
    pen.path("M -1 -.1 -1 -1 M .9 -.1 .9 -1").keep().stroke(palette::ink, .75).stroke(skin, .48);
    pen.path("M -1.8 -1.8 C -2.7 -1.7 -2.5 -2.7 -2.1 -2.3").stroke(snout, .2);
    pen.box(1.5, -1.85, 1, .85, .25).inked(snout, .14);
    pen.oval({0, -1.6}, 2, 1.2).shaded({{0, -2.6}, {0, -.2}, {lit(skin, .4), skin, snout}}, .14);
    pen.path("M .7 -2.3 1.3 -3.1 1.45 -2.2").inked(snout, .12);
    pen.disc({1.45, -1.8}, .13).fill(palette::ink);
}

void cast_shadow(Pen& pen, const Beast& beast) {
    const double size = std::abs(beast.size);
    pen.oval(beast.at + Point{.7, .2}, 2.1 * size, .7 * size).fill(palette::shadow);
}

void paint(Pen& pen, const Volcano& volcano, Detail /*detail*/) {
    const Frame frame(pen, raised(volcano.at, -volcano.radius * .08), volcano.radius / 25);
    pen.path(volcano_cone).shaded({{-18, 0}, {20, 4}, {0xAE9276, 0x7A5E50, 0x43323A}}, .6);
    for (double gully : {-18, -11, -3, 6, 14})
        pen.polygon(
            {{gully * .3, -12}, {gully * .62 + 1, 3}, {gully * 1.1, 17 - std::abs(gully) * .2}, {gully * .7 + 3.5, 5}});
    pen.fill(0x33252C, .33);
    pen.path("M -2 -13 C -5 -6 -1 -3 -5 3 C -7 6 -6 9 -9 12 M 3 -13 C 3 -8 7 -5 7 1 M -3.5 0 C 1 4 -1 8 2 11");
    pen.keep().stroke(0xD2381E, 3.2).stroke(0xFFB238, 1.3);
    pen.oval({0, -15}, 7.4, 3.2).inked(0x4A2C28, .6);
    pen.oval({0, -14.7}, 5.9, 2.3).fill(0xF0621E);
    pen.oval({0, -14.5}, 3.4, 1.2).fill(0xFFDC6A);
    for (int puff = 0; puff < 4; ++puff)
        pen.disc({1 + puff * puff * .9, -18.5 - puff * 1.7}, 2 + puff * .55)
            .fill(mix(0xB9ADA6, 0xF6F0E6, puff / 3.), .85);
}

void add_silhouette(Pen& pen, const Volcano& volcano) {
    const Frame frame(pen, raised(volcano.at, -volcano.radius * .08), volcano.radius / 25);
    pen.path(volcano_cone);
}

void cast_shadow(Pen& pen, const Volcano& volcano) {
    add_silhouette(pen, Volcano{volcano.at + sun_shadow * (volcano.radius * .22), volcano.radius});
    pen.fill(palette::shadow);
}

void paint(Pen& pen, const Fire& fire, Detail /*detail*/) {
    constexpr std::string_view tongue =
        "M 0 0 C -3.6 0 -4 -3.2 -2.6 -6 L -1.7 -4.6 C -1.8 -7 -.6 -8.6 .8 -10 C .6 -7.4 3.4 -6 3.2 -3 C 3.1 -1.2 2 0 0 "
        "0 Z";
    const Frame frame(pen, fire.at, fire.height / 10);
    pen.path(tongue).keep().fill({{0, -9}, {0, 0}, {0xF0521E, 0xFF9A26}}).stroke(0x9A2410, .45, .8);
    const Frame heart(pen, {0, -.3}, .58);
    pen.path(tongue).fill(0xFFE680);
}

void paint(Pen& pen, const Menhir& menhir, Detail detail) {
    Dice dice(menhir.seed);
    const double lean = dice.roll(-.8, .8), shoulder = dice.roll(.74, .9), height = menhir.height;
    const Frame frame(pen, menhir.at);
    const Point peak{lean + .3, -height}, east{lean + 2.1, -height * shoulder};
    pen.polygon({{-2.5, .4}, {-2.7, -height * .45}, {lean - 1.7, -height * .94}, peak, east, {2.7, 0}, {.6, 1.2}});
    pen.shaded({{-2.5, 0}, {2.5, 0}, {0xF2F0EC, 0xB4B6C6}}, detail == Detail::coarse ? 1 : .45);
    pen.polygon({{.6, 1.2}, {.7, -height * .5}, peak, east, {2.7, 0}}).fill(0x3A3458, .36);
}

void cast_shadow(Pen& pen, const Menhir& menhir) {
    pen.line({menhir.at, menhir.at + sun_shadow * (menhir.height * .7)}).stroke(palette::shadow, 3.6);
}

void paint(Pen& pen, const Boulder& boulder, Detail /*detail*/) {
    const Frame frame(pen, boulder.at, boulder.size);
    pen.path(boulder_outline).shaded({{-3, -3}, {3, 1}, {0xE2DCCB, 0x7F7B78}}, .35);
    pen.path("M -.6 -5 .4 -1.4 4.2 1.6 0 3 Z").fill(palette::shadow, .14);
}

void cast_shadow(Pen& pen, const Boulder& boulder) {
    const Frame frame(pen, boulder.at + sun_shadow * 2, boulder.size * 1.15);
    pen.path(boulder_outline).fill(palette::shadow);
}

}  // namespace bastide::art
