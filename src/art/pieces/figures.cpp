// Wooden pieces, in the units of `figure_scale`.
#include <array>

#include "art/canvas/image.hpp"
#include "art/pieces/pieces.hpp"

namespace bastide::art {
namespace {

struct Cut {
    std::string_view outline;
    Point emblem;
    double emblem_radius;
    std::string_view trim;   ///< Painted in gold.
    std::string_view marks;  ///< Lines cut into the wood.
};

/// By `FigureKind`. Each has a silhouette of its own, since a row of pieces in hand shows no more than that.
constexpr std::array<Cut, all_figure_kinds.size()> cuts{{
    {"M 0 -53 C 22 -53 26 -30 15 -20 C 30 -18 51 -12 51 -1 C 51 8 38 9 27 9 C 32 22 46 37 46 48 C 46 52 43 53 40 53 "
     "L 20 53 C 14 53 8 33 0 33 C -8 33 -14 53 -20 53 L -40 53 C -43 53 -46 52 -46 48 C -46 37 -32 22 -27 9 "
     "C -38 9 -51 8 -51 -1 C -51 -12 -30 -18 -15 -20 C -26 -30 -22 -53 0 -53 Z",
     {0, 5},
     20,
     "",
     ""},
    // Fists raised, and a studded belt.
    {"M 0 -53 C 21 -53 24 -32 15 -23 L 31 -21 32 -32 C 26 -47 52 -52 53 -35 C 56 -14 53 -1 44 2 L 30 6 30 25 "
     "C 38 33 48 40 48 48 C 48 52 45 53 42 53 L 18 53 C 12 53 8 39 0 39 C -8 39 -12 53 -18 53 L -42 53 "
     "C -45 53 -48 52 -48 48 C -48 40 -38 33 -30 25 L -30 6 -44 2 C -53 -1 -56 -14 -53 -35 C -52 -52 -26 -47 -32 -32 "
     "L -31 -21 -15 -23 C -24 -32 -21 -53 0 -53 Z",
     {0, -3},
     19,
     "M -30 18 30 18 31 29 -31 29 Z M -9 16 9 16 9 31 -9 31 Z",
     "O -20 23.5 .6 O 20 23.5 .6 O 0 23.5 1.4"},
    // A mitre, a robe to the ground and a crook.
    {"M -6 -60 C 5 -52 14 -42 11 -27 C 13 -20 10 -15 7 -12 C 15 -10 21 -5 30 -3 L 30 -30 C 18 -36 21 -56 36 -56 "
     "C 52 -56 54 -34 39 -30 L 39 53 -41 53 C -45 53 -46 50 -45 47 C -38 26 -40 -6 -19 -12 C -22 -15 -25 -20 -23 -27 "
     "C -26 -42 -17 -52 -6 -60 Z",
     {-5, 22},
     20,
     "M -23.5 -34 11.5 -34 11 -27 -23 -27 Z M -9 -56 -6 -59 -3 -56 -3 -34 -9 -34 Z "
     "M 30 53 30 -30 C 18 -36 21 -56 36 -56 C 52 -56 54 -34 39 -30 L 39 53 Z",
     "M 35 -34 C 47 -38 44 -50 36 -49 C 29 -48 31 -41 36 -42"},
    // A brimmed hat, a square apron and a hammer.
    {"M -8 -53 C 4 -53 9 -46 10 -39 L 19 -37 19 -30 9 -30 C 9 -24 7 -21 4 -18 L 20 -15 34 -9 34 -26 25 -26 25 -46 54 "
     "-46 "
     "54 -26 43 -26 43 10 22 9 25 53 -2 53 -8 41 -14 53 -41 53 -39 20 -49 18 C -52 -4 -42 -16 -20 -18 "
     "C -23 -21 -25 -24 -25 -30 L -35 -30 -35 -37 -26 -39 C -25 -46 -20 -53 -8 -53 Z",
     {-8, 11},
     20,
     "M 25 -26 25 -46 54 -46 54 -26 Z M 34 -26 43 -26 43 -8 34 -9 Z",
     "M -25 -31 9 -31"},
    {"M -8 -29 C 6 -30 16 -28 22 -25 L 33 -39 39 -17 C 42 -13 44 -9 46 -7 L 56 -6 56 13 43 15 C 39 22 34 26 29 28 L 28 "
     "45 "
     "11 45 8 32 -14 32 -18 45 -35 45 -37 25 C -46 17 -49 5 -47 -5 C -58 -6 -60 -22 -50 -23 C -50 -17 -47 -15 -43 -15 "
     "C -36 -25 -22 -29 -8 -29 Z",
     {-7, 1},
     20,
     "",
     "O 32 -6 1.2 M 47 -4 47 11"},
}};

/// On its side, raised fists read as a second pair of legs. So it has a meeple's outline there, and keeps its belt.
constexpr Cut lying_big_meeple{
    cuts[index(FigureKind::meeple)].outline, {0, -3}, 19, "M -29 14 29 14 33 21 -33 21 Z", ""};

/// A cream halo lifts a piece off any ground, and a dark side gives it thickness. `add_shape` adds its face.
void paint_block(Pen& pen, Tone side, Point thickness, const std::function<void(Pen&)>& add_face) {
    if (pen.is_line_art()) {
        add_face(pen);
        pen.keep().stroke(palette::cream, 26).stroke(piece_outline, 10);
        return;
    }
    paint_soft_shadow(pen, 3, .55, [&](Pen& shade) {
        const Frame frame(shade, thickness + Point{2, thickness.y < 0 ? 9. : 3.});
        add_face(shade);
        shade.keep().fill(palette::shadow).stroke(palette::shadow, 15);
    });
    // The side is copies of the face, about a pixel apart.
    Point pixels = thickness;
    cairo_user_to_device_distance(pen.context(), &pixels.x, &pixels.y);
    const double layers = std::clamp(std::ceil(pixels.length()), 1., 10.);
    for (int layer = 0; layer <= layers; ++layer) {
        const Frame frame(pen, thickness * (layer / layers));
        add_face(pen);
    }
    const double halo = std::clamp(1.4 * thickness.length() / pixels.length(), 4., 6.5);  // Wider on a small piece.
    pen.keep().stroke(0xFFF9E8, 5.5 + 2 * halo).keep().stroke(piece_outline, 5.5).fill(side);
}

void paint_face(Pen& pen, Tone tone) {
    pen.keep().fill({{-30, -50}, {30, 50}, {lit(tone, .2), tone, lit(tone, -.16)}}).stroke(lit(tone, .4), 2, .7);
}

void paint_flat(Pen& pen, FigurePicture figure) {
    const Frame frame(pen, {0, figure.kind == FigureKind::abbot ? .06 : 0}, 1 / 61.);
    pen.path(cuts[index(figure.kind)].outline);
    const Tone on_banner = is_pale(figure.owner) ? palette::ink : Tone(0xFFFFFF);
    if (figure.pose == Pose::supply) pen.inked(rgba_of(figure.owner), 6, .8);
    if (figure.pose == Pose::spent) pen.fill(0x6A5334, .22);
    if (figure.pose == Pose::supply_on_banner) pen.fill(on_banner);
    if (figure.pose == Pose::spent_on_banner) pen.fill(on_banner, .24);
}

void paint_dragon(Pen& pen) {
    constexpr Tone scales = 0xA3182A, membrane = 0xF08A24;
    constexpr std::string_view wing =
        "M -8 8 C -12 -14 -2 -38 12 -58 C 20 -44 38 -38 58 -38 C 48 -30 46 -22 50 -13 C 40 -15 33 -10 32 0 "
        "C 24 -2 18 4 16 14 Z";
    constexpr std::string_view body =
        "M -60 -33 -56 -41 -50 -38 -40 -42 -34 -49 -16 -59 -23 -45 -10 -44 -17 -36 C -10 -24 -18 -10 -10 0 "
        "C 4 -2 20 6 27 22 C 33 33 44 32 46 21 L 39 20 53 3 61 23 55 22 C 55 42 40 48 25 43 L 26 54 2 54 8 45 -10 43 "
        "-13 54 -37 54 -29 45 -31 32 C -46 18 -38 -4 -33 -19 L -52 -13 -56 -19 -42 -27 -58 -26 Z";
    paint_block(pen, lit(scales, -.7), {5, -3}, [&](Pen& on) { on.path(wing).path(body); });
    pen.path(wing).fill({{0, 0}, {45, -40}, {0xD9481F, membrane, 0xFFC24A}});
    pen.path("M -6 4 C -8 -16 0 -38 12 -55 M 11 -50 48 -15 M 11 -50 31 -2 M 11 -50 14 8").stroke(lit(scales, -.3), 3.5);
    pen.path(body);
    paint_face(pen, scales);
    pen.path("M -32 -16 C -37 -2 -44 17 -30 31 C -20 41 -4 42 6 42 C -14 34 -32 22 -27 -14 Z").fill(palette::gold);
    pen.path("M -42 -36 -30 -41 -32 -32 Z").fill(0xFFE9A8);
}

void paint_fairy(Pen& pen) {
    constexpr Tone gown = 0xFFFDF6, gauze = 0x9FE0F2;
    constexpr std::string_view wings =
        "M 0 -8 C 14 -38 50 -56 55 -38 C 58 -22 44 -6 28 0 C 48 6 50 30 36 30 C 22 30 8 14 0 2 "
        "C -8 14 -22 30 -36 30 C -50 30 -48 6 -28 0 C -44 -6 -58 -22 -55 -38 C -50 -56 -14 -38 0 -8 Z";
    constexpr std::string_view body =
        "M 0 -50 C 18 -50 20 -27 8 -20 C 16 -16 14 -4 10 4 C 18 18 28 36 31 49 C 18 56 -18 56 -31 49 "
        "C -28 36 -18 18 -10 4 C -14 -4 -16 -16 -8 -20 C -20 -27 -18 -50 0 -50 Z";
    paint_block(pen, 0x6F86B4, {5, -3}, [&](Pen& on) { on.path(wings).path(body); });
    pen.path(wings).fill({{0, -45}, {0, 30}, {lit(gauze, .4), gauze, 0xB7A4F0}});
    pen.path("M 10 -10 44 -36 M 12 6 35 21 M -10 -10 -44 -36 M -12 6 -35 21").stroke(gown, 2.5, .9);
    pen.path(body).keep().fill({{-20, -20}, {25, 50}, {gown, gown, 0xDCD6F2}}).stroke(0x4B4478, 3);
    pen.oval({0, -33}, 13.5, 14.5).keep().fill(0xFBDDBE).stroke(0x4B4478, 2.4);
    pen.path("M -14 -34 C -17 -55 17 -55 14 -34 C 8 -36 3 -39 0 -43 C -3 -39 -8 -36 -14 -34 Z")
        .inked(palette::gold, 1.5);
    pen.path("M -10 4 10 4").stroke(palette::gold, 4);

    pen.path("M -4 12 -12 47 M 4 12 12 47").stroke(0xB7A4F0, 2, .8);
}

/// A plumed hat, an ermine collar and a cloak to the ground, in a purple that is no player's.
void paint_count(Pen& pen) {
    constexpr Tone cloak = 0x7436A8, fur = 0xFFFDF6;
    constexpr std::string_view body =
        "M -17 -34 C -36 -33 -34 -52 -10 -54 C 10 -57 33 -46 26 -37 L 17 -34 C 18 -28 17 -23 13 -18 C 26 -17 33 -11 34 "
        "-1 "
        "C 37 16 44 34 47 50 C 24 56 -24 56 -47 50 C -44 34 -37 16 -34 -1 C -33 -11 -26 -17 -13 -18 "
        "C -17 -23 -18 -28 -17 -34 Z";
    constexpr std::string_view plume = "M 6 -41 C 6 -60 30 -64 47 -52 C 43 -51 43 -48 46 -42 C 36 -49 20 -49 6 -41 Z";
    paint_block(pen, lit(cloak, -.7), {5, -3}, [&](Pen& on) { on.path(body).path(plume); });
    pen.path(body);
    paint_face(pen, cloak);
    pen.path("M -5 0 5 0 15 54 -15 54 Z").inked(palette::gold, 1.8);
    pen.path("M -13 -18 C -26 -17 -33 -11 -34 -1 C -24 9 -8 8 0 1 C 8 8 24 9 34 -1 C 33 -11 26 -17 13 -18 Z")
        .inked(fur, 1.8);
    pen.path("M -24 -7 -24 -3 M -13 -4 -13 0 M 13 -4 13 0 M 24 -7 24 -3").stroke(piece_outline, 2.6);
    pen.oval({0, -29}, 16, 16).inked(0xFBDDBE, 1.8);
    pen.path("M -15 -27 C -9 -22 -5 -26 0 -25 C 5 -26 9 -22 15 -27 C 14 -15 6 -11 0 -5 C -6 -11 -14 -15 -15 -27 Z")
        .fill(0x4A2C1C);
    pen.path("O -6 -31.5 1.9 O 6 -31.5 1.9").fill(piece_outline);
    pen.path("M -17 -36 C -36 -33 -34 -52 -10 -54 C 10 -57 33 -46 26 -37 C 12 -40 -4 -40 -17 -36 Z")
        .inked(lit(cloak, .08), 1.8);
    pen.path(plume).inked(0xFFD866, 1.8);
}

}  // namespace

std::string_view silhouette_of(FigureKind kind) { return cuts[index(kind)].outline; }

void paint_figure(Pen& pen, FigurePicture figure) {
    if (figure.pose != Pose::standing && figure.pose != Pose::lying) {
        paint_flat(pen, figure);
        return;
    }
    const Tone tone = rgba_of(figure.owner);
    const bool lying = figure.pose == Pose::lying && is_follower(figure.kind);
    const Cut& cut = lying && figure.kind == FigureKind::big_meeple ? lying_big_meeple : cuts[index(figure.kind)];
    const Point thickness = lying ? Point{0, 8} : Point{5, -3};
    const Frame frame(pen, thickness * (-figure_scale / 2), figure_scale);
    const auto add = [&](Pen& on, std::string_view path) {
        const Frame posed(on);
        if (lying) {
            posed.stretch(1.08, .84);
            posed.turn(-pi / 2);
        }
        on.path(path);
    };
    paint_block(pen, lit(tone, -.6), thickness, [&](Pen& on) { add(on, cut.outline); });
    add(pen, cut.outline);
    paint_face(pen, tone);
    add(pen, cut.trim);
    pen.keep().fill(is_pale(figure.owner) ? 0x8A4A1C : 0xFFD866).stroke(piece_outline, 1.8, .8);
    add(pen, cut.marks);
    pen.stroke(figure.owner == Colour::black && figure.kind == FigureKind::pig ? palette::cream : piece_outline, 3.2,
               .8);
    // The emblem stays upright on a farmer, or a triangle and a heart would be hard to know.
    paint_emblem(pen, figure.owner, lying ? Point{cut.emblem.y, -cut.emblem.x} : cut.emblem,
                 cut.emblem_radius * (lying ? .9 : 1));
}

void paint_neutral(Pen& pen, NeutralPicture figure) {
    const Frame frame(pen, {-.04, .01}, figure_scale);
    switch (figure) {
        case NeutralPicture::dragon: paint_dragon(pen); break;
        case NeutralPicture::fairy: paint_fairy(pen); break;
        case NeutralPicture::count: paint_count(pen); break;
    }
}

}  // namespace bastide::art
