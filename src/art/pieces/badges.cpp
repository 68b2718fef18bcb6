// Each badge has a hue, a plate and a sign of its own, so that any one of the three tells it. Their radius is 10.
#include <array>

#include "art/pieces/pieces.hpp"
#include "art/sprites/sprites.hpp"

namespace bastide::art {
namespace {

constexpr std::string_view castle_sign =
    "M -3.4 5 -2.7 -1.4 -4.2 -2.6 -4.2 -5.6 -2.3 -5.6 -2.3 -4 -1 -4 -1 -5.6 1 -5.6 1 -4 2.3 -4 2.3 -5.6 4.2 -5.6 "
    "4.2 -2.6 2.7 -1.4 3.4 5 1.2 5 1.2 2.4 C 1.2 .6 -1.2 .6 -1.2 2.4 L -1.2 5 Z";

void paint_goblet(Pen& pen) {
    constexpr Tone wine = 0x7A1748;
    pen.path(
        "M -5.2 -6.6 5.2 -6.6 C 5.6 -1.6 3.6 .8 .9 1.6 L .9 5 3.8 6.2 3.8 7.2 -3.8 7.2 -3.8 6.2 -.9 5 -.9 1.6 "
        "C -3.6 .8 -5.6 -1.6 -5.2 -6.6 Z");
    pen.fill(wine);
    pen.oval({0, -6.4}, 5.1, 1.2).keep().fill(0xC2386E).stroke(wine, .5);
    pen.path("M -3.4 -3.8 C -3.2 -2.2 -2.6 -1.2 -1.8 -.6").stroke(0xF3C4DA, .7, .8);
}

void paint_sheaf(Pen& pen) {
    constexpr Tone corn = 0xFFDA62;
    for (double lean : {-.62, 0., .62}) {
        const Frame stalk(pen, {0, 3}, lean == 0 ? 1 : .8, lean);
        pen.line({{0, 4}, {0, -6}}).stroke(corn, .9);
        pen.oval({0, -9.6}, .9, 1.6).fill(corn);
        for (double height : {3.6, 5.5, 7.4})
            for (double side : {-1, 1}) {
                const Frame grain(pen, {side * 1.05, -height}, 1, side * .55);
                pen.oval({}, .85, 1.4).fill(corn);
            }
    }
    pen.line({{-1.1, 3}, {1.1, 3}}).stroke(0xE8552F, 1.3);
}

void paint_tunic(Pen& pen) {
    pen.path(
        "M -2 -6 C -1 -4 1 -4 2 -6 L 4 -5.4 7 -1.6 4.8 .2 3.2 -1.6 4.2 6.2 -4.2 6.2 -3.2 -1.6 -4.8 .2 -7 -1.6 -4 -5.4 "
        "Z");
    pen.fill(palette::cream);
    pen.path("M -3.1 1 3.1 1").stroke(0xD8452F, .9);
    pen.path("M -3.4 5 -2.3 4 -1.1 5 0 4 1.1 5 2.3 4 3.4 5").stroke(0x167C80, .45);
}

void paint_castle(Pen& pen) { pen.path(castle_sign).fill(palette::gold); }

void paint_tankard(Pen& pen) {
    pen.box(1, -1.8, 4.8, 5.4, 2).stroke(palette::gold, 1.4);
    pen.box(-4.6, -3.4, 7.4, 9.2, 1).inked(palette::gold, .3);
    pen.path("M -2.2 -.6 -2.2 4 M .4 -.6 .4 4").stroke(lit(palette::gold, -.4), .5);
    pen.path("O -3.6 -3.9 2.1 O -1 -4.9 2.1 O 1.8 -3.9 2.1").fill(palette::cream);
}

void paint_coronet(Pen& pen) {
    pen.path("M -4.8 2 -6.2 -3.6 -2.7 -1 0 -5.4 2.7 -1 6.2 -3.6 4.8 2 Z").inked(0xFFEFA8, .35);
    pen.box(-4.8, 2, 9.6, 2.1, .6).inked(palette::cream, .35);
    pen.path("O -6 -3.9 1.1 O 0 -5.8 1.1 O 6 -3.9 1.1").inked(palette::cream, .3);
}

void paint_dragon_head(Pen& pen) {
    pen.path(
        "M -7.4 -1.6 -6.4 -3.2 -5.4 -2.4 -2.6 -3.2 -1 -4.8 3.4 -7.2 1.8 -4.2 6.2 -4.6 4 -2.2 7.4 -.6 5.2 .6 7.4 3.2 "
        "5.2 3.4 5 6.4 C 3 7.9 0 8.2 -2 7.8 C .6 6 1.2 3.6 0 2.2 L -4.8 4 -6 2.6 -2.2 .4 -4.4 .2 -5 1.2 -5.6 .1 -7 0 "
        "Z");
    pen.fill(0xFFD75E);
    pen.path("M -2 -2 .6 -3 0 -1.4 Z").fill(0x5A0E10);
}

void paint_swirl(Pen& pen) {
    const Point eye{0, .6};
    pen.line(sample(48, [&](double share) { return eye + polar(share * 11.6 - .6, .3 + 5.9 * share); }));
    pen.keep().stroke(0x9E7BFF, 2.3, .6).stroke(0xD6FBFF, 1.35);
}

void paint_trilithon(Pen& pen) {
    pen.path("M -6.6 6 -5.9 -3 -3.2 -3 -3.3 6 Z M 6.6 6 5.9 -3 3.2 -3 3.3 6 Z M -7 -3.5 -6.2 -6.4 6.4 -6.6 7 -3.5 Z");
    pen.fill(0xE4E2EE);
    paint(pen, Fire{{0, 6}, 8.6}, Detail::fine);
}

void paint_kings_crown(Pen& pen) {
    pen.path("M -5.6 2.6 -7.2 -4.2 -3.2 -1 0 -6 3.2 -1 7.2 -4.2 5.6 2.6 Z O -7 -4.3 1.2 O 0 -6.2 1.3 O 7 -4.3 1.2");
    pen.fill({{-4, -5}, {4, 4}, {0xFFEB99, palette::gold}});
    pen.box(-5.9, 3.2, 11.8, 2.6, 1).fill(palette::cream);
    pen.path("M 0 -1.8 1.3 0 0 1.8 -1.3 0 Z").fill(0xC4202C);
}

/// A masked face under a broad hat.
void paint_robber(Pen& pen) {
    constexpr Tone felt = 0x241C22;
    pen.path("M -5 -2 5 -2 C 5.4 4 3 7.6 0 7.6 C -3 7.6 -5.4 4 -5 -2 Z").inked(0xFBDDBE, .5);
    pen.path("M -5.8 -.6 5.8 -.6 5 3 C 3 3.8 1.4 3.4 0 2.4 C -1.4 3.4 -3 3.8 -5 3 Z").fill(felt);
    pen.oval({-2.5, 1.3}, 1.25, .85).oval({2.5, 1.3}, 1.25, .85).fill(0xFFFFFF);
    pen.path("M -1.6 5.3 C -.4 5.8 1 5.6 2 4.7").stroke(felt, .6);
    pen.path("M -8.2 -1.8 C -7 -3.4 -5.4 -3.6 -4.4 -3.8 C -4 -9 3.4 -9 4.4 -3.8 C 5.4 -3.6 7 -3.4 8.2 -1.8 Z")
        .fill(felt);
    pen.path("M -4 -4.1 4 -4.1").stroke(0xD8452F, 1);
}

void paint_keep(Pen& pen) {
    pen.path(
        "M -6.6 5 -6.6 -3.6 -5 -3.6 -5 -2.2 -3.2 -2.2 -3.2 -7.2 -1.7 -7.2 -1.7 -5.8 -.7 -5.8 -.7 -7.2 .7 -7.2 .7 -5.8 "
        "1.7 -5.8 1.7 -7.2 3.2 -7.2 3.2 -2.2 5 -2.2 5 -3.6 6.6 -3.6 6.6 5 1.8 5 1.8 1.6 C 1.8 -1 -1.8 -1 -1.8 1.6 L "
        "-1.8 5 Z");
    pen.fill(palette::cream);
}

void paint_anvil(Pen& pen) {
    pen.path(
        "M -7.4 -2.6 6.6 -2.6 6.6 -.4 C 3 0 1.6 2.2 4.6 4 L 4.6 5.6 -3.6 5.6 -3.6 4 C -1 2.6 -1.2 1.2 -2.6 .6 "
        "C -5 .4 -6.6 -.8 -7.4 -2.6 Z");
    pen.fill(palette::cream);
    pen.path("M .4 -4.4 .4 -7.2 M -1.8 -4.2 -3.8 -6.2 M 2.6 -4.2 4.6 -6.2").stroke(0xFFA12E, 1.3);
}

void paint_spires(Pen& pen) {
    pen.path(
        "M -6.2 5.4 -6.2 -1.8 -4.3 -8 -2.4 -1.8 -2.4 -1 0 -3.6 2.4 -1 2.4 -1.8 4.3 -8 6.2 -1.8 6.2 5.4 1.5 5.4 1.5 3 "
        "0 1.2 -1.5 3 -1.5 5.4 Z");
    pen.fill(palette::cream);
}

void paint_scales(Pen& pen) {
    constexpr Tone iron = 0x4A2410;
    pen.path("M 0 -6.8 0 5 M -4.4 -4.8 4.4 -4.8 M -2.6 5.4 2.6 5.4").stroke(iron, 1.4);
    pen.path("M -6.8 .4 -4.4 -4.8 -2 .4 M 6.8 .4 4.4 -4.8 2 .4").stroke(iron, .6);
    pen.path("M -7.3 .2 -1.5 .2 C -2 3.8 -6.8 3.8 -7.3 .2 Z M 7.3 .2 1.5 .2 C 2 3.8 6.8 3.8 7.3 .2 Z").fill(iron);
}

struct Plate {
    std::string_view outline;
    Tone ground, rim;
    void (*paint_sign)(Pen&);
    std::string_view bold_sign;  ///< One flat shape, which stands in for the sign on a small badge.
    Tone bold_tone = palette::cream;
};

/// By `BadgePicture`.
constexpr std::array<Plate, index(BadgePicture::tile_back)> plates{{
    {"M -6 -9.6 6 -9.6 C 9.8 -4 9.8 4 6 9.6 L -6 9.6 C -9.8 4 -9.8 -4 -6 -9.6 Z", 0xFFF8E6, 0x7A1748, paint_goblet,
     "M -6 -7 6 -7 C 6 -1 4 1.4 1.4 2 L 1.4 4.6 4.6 4.6 4.6 7.4 -4.6 7.4 -4.6 4.6 -1.4 4.6 -1.4 2 C -4 1.4 -6 -1 -6 -7 "
     "Z",
     0x8A1048},
    {"M 0 -11 10.6 0 0 11 -10.6 0 Z", 0x3A2810, 0xFFE9A0, paint_sheaf,
     "M 0 -8.6 2 -4 1.4 -1.6 6.6 -3.4 5 1.2 1.4 3.2 1.4 8 -1.4 8 -1.4 3.2 -5 1.2 -6.6 -3.4 -1.4 -1.6 -2 -4 Z",
     0xFFD22E},
    {"M -8.4 -8.4 8.4 -8.4 8.4 8.4 -8.4 8.4 Z", 0x128388, palette::cream, paint_tunic,
     "M -2 -5.8 0 -4 2 -5.8 7.2 -3.6 6 .4 3.6 -.4 3.6 6 -3.6 6 -3.6 -.4 -6 .4 -7.2 -3.6 Z"},
    {"M -8 -8.5 C -4 -7.5 -2 -8.5 0 -10 C 2 -8.5 4 -7.5 8 -8.5 C 9 1 6 7 0 10.5 C -6 7 -9 1 -8 -8.5 Z", 0x2559B8,
     palette::cream, paint_castle,
     "M -3.2 5 -3.2 -1 -4.8 -2 -4.8 -5.6 -1.6 -5.6 -1.6 -3.4 1.6 -3.4 1.6 -5.6 4.8 -5.6 4.8 -2 3.2 -1 3.2 5 Z",
     0xFFD84A},
    {"O 0 0 9.4", 0x1F4E8C, palette::cream, paint_tankard,
     "M -5.4 -5.6 2.4 -5.6 2.4 -3.6 7 -3.6 7 3.6 2.4 3.6 2.4 5.8 -5.4 5.8 Z M 2.4 -1.4 2.4 1.4 4.8 1.4 4.8 -1.4 Z"},
    {"M 0 10.4 C -8 5 -10.4 0 -10.2 -3.6 C -10 -9.6 -3.6 -10.8 0 -8 C 3.6 -10.8 10 -9.6 10.2 -3.6 C 10.4 0 8 5 0 10.4 "
     "Z",
     0xE0408E, palette::cream, paint_coronet},
    {"O 0 0 9.6", 0x9A1518, palette::cream, paint_dragon_head},
    {"M -8.2 9.2 -8.2 -1 C -8.2 -6.4 -4 -9.2 0 -10.6 C 4 -9.2 8.2 -6.4 8.2 -1 L 8.2 9.2 Z", 0x44238E, palette::cream,
     paint_swirl},
    {"M -5.6 -9.4 5.6 -9.4 10.6 0 7.4 9 -7.4 9 -10.6 0 Z", 0x2F2A4E, 0xFFC36A, paint_trilithon},
    {"M 0 -11 9.4 -7.4 9.4 8.6 -9.4 8.6 -9.4 -7.4 Z", 0x14343C, palette::cream, paint_spires},
}};

/// By `Title`.
constexpr std::array<Plate, all_titles.size()> title_plates{{
    {"O 0 0 10.4", 0x24479C, palette::gold, paint_kings_crown},
    {"M -4.3 -10.3 4.3 -10.3 10.3 -4.3 10.3 4.3 4.3 10.3 -4.3 10.3 -10.3 4.3 -10.3 -4.3 Z", 0x8FB35A, palette::cream,
     paint_robber},
}};

/// By `Quarter`. They are one family, so they share a banner, in the colours of their quarters' roofs.
constexpr std::string_view quarter_banner = "M -9.2 -9.8 9.2 -9.8 9.2 6.6 0 10.8 -9.2 6.6 Z";
constexpr std::array<Plate, all_quarters.size()> quarter_plates{{
    {quarter_banner, 0x3C5C9E, palette::cream, paint_keep},
    {quarter_banner, 0x372C2C, 0xFFA12E, paint_anvil},
    {quarter_banner, 0x2A8580, palette::cream, paint_spires},
    {quarter_banner, 0xF6C850, 0xC4382A, paint_scales},
}};

/// In line art, a dark plate that `is_faint` is left white.
void paint_plate(Pen& pen, const Plate& plate, Point centre, double radius, bool is_faint = false) {
    constexpr double least_fine_radius = 9;  // In pixels.
    Point reach{radius, 0};
    cairo_user_to_device_distance(pen.context(), &reach.x, &reach.y);
    const Frame frame(pen, centre, radius / 10);
    if (pen.is_line_art()) {
        pen.path(plate.outline).keep().stroke(palette::cream, 4.8).keep().stroke(palette::ink, 2);
        // A black shield would be taken for a meeple.
        const bool is_shield = &plate == &plates[index(BadgePicture::coat_of_arms)];
        if (is_faint || is_shield) pen.swap_tones();
        pen.fill(plate.ground);
        plate.paint_sign(pen);
        if (is_faint || is_shield) pen.swap_tones();
        if (is_shield) pen.path(plate.outline).stroke(palette::ink, 2);
        return;
    }
    if (reach.length() < least_fine_radius && !plate.bold_sign.empty()) {
        pen.path(plate.outline).keep().stroke(palette::ink, 3).keep().fill(plate.ground).stroke(plate.rim, 1.5);
        pen.path(plate.bold_sign).fill(plate.bold_tone);
        return;
    }
    {
        const Frame fallen(pen, {.7, .8});
        pen.path(plate.outline).stroke(palette::shadow, 2.6, .36);
    }
    pen.path(plate.outline).keep().stroke(palette::ink, 2.5);
    pen.keep().fill({{-6, -8}, {6, 8}, {lit(plate.ground, .12), lit(plate.ground, -.14)}}).stroke(plate.rim, 1.3);
    plate.paint_sign(pen);
}

}  // namespace

void paint_badge(Pen& pen, BadgePicture badge, Point centre, double radius) {
    paint_plate(pen, plates[index(badge)], centre, radius, is_spent_once_laid(badge));
}

void paint_badge(Pen& pen, Title title, Point centre, double radius) {
    paint_plate(pen, title_plates[index(title)], centre, radius);
}

void paint_badge(Pen& pen, Quarter quarter, Point centre, double radius) {
    paint_plate(pen, quarter_plates[index(quarter)], centre, radius);
}

void paint_tile_back(Pen& pen) {
    constexpr Tone madder = 0x7A2418;
    const Frame frame(pen, {}, .1);
    pen.box(-10, -10, 20, 20, .5).fill({{-10, -10}, {10, 10}, {lit(madder, .1), lit(madder, -.3)}});
    pen.box(-8.7, -8.7, 17.4, 17.4, .5).stroke(palette::gold, .35, .9);
    for (int corner = 0; corner < 4; ++corner) {
        const Frame turned(pen, {}, 1, corner * pi / 2);
        pen.star({6.5, 6.5}, 1.3, 4).fill(palette::gold, .9);
    }
    pen.disc({}, 6.2).keep().fill(palette::shadow, .25).stroke(palette::gold, .25, .8);
    const Frame middle(pen, {0, .2}, .76);
    paint_castle(pen);
}

}  // namespace bastide::art
