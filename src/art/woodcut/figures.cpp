// A player's figure is black or white, with the player's emblem at its shoulder and room for a letter on its body.
#include "art/line_art.hpp"
#include "art/woodcut/woodcut.hpp"

namespace bastide::art {
namespace woodcut {
namespace {

struct FigureCut {
    Point letter, emblem;
    std::string_view marks;  ///< In the other tone.
};

/// By `FigureKind`.
constexpr std::array<FigureCut, all_figure_kinds.size()> figure_cuts{{
    {{0, 5}, {50, -48}, ""},
    {{0, -1}, {56, 24}, "M -30 29 30 29"},
    {{-5, 22}, {-52, -34}, "M -23 -29 11 -29 M -6 -50 -6 -36 M 29 4 29 53 M 35 -36 C 45 -39 43 -49 36 -48"},
    {{-8, 12}, {-53, -52}, "M -25 -30 9 -30"},
    {{-6, 1}, {-22, -54}, "O 33 -6 1 M 46 -4 46 11"},
}};

/// A meeple on its side is much like one that stands, so a farmer lies at full length, on furrows.
constexpr std::string_view resting_farmer =
    "M -70 2 C -70 -20 -45 -23 -35 -7 L -29 -8 C -27 -22 -25 -44 -14 -44 C -5 -44 -4 -32 -3 -21 C 24 -17 44 -33 63 -35 "
    "C 68 -35 69 -32 69 -29 L 69 -17 C 69 -11 33 -5 33 2 C 33 9 69 15 69 21 L 69 33 C 69 36 68 39 63 39 "
    "C 44 37 24 21 -3 25 C -4 34 -5 43 -14 43 C -25 43 -27 26 -29 12 L -35 11 C -45 27 -70 24 -70 2 Z";
constexpr std::string_view farmers_furrows =
    "M -70 52 70 52 M -56 52 -62 64 M -28 52 -34 64 M 0 52 -6 64 M 28 52 22 64 M 56 52 50 64";
constexpr FigureCut farmer_cut{{-4, 2}, {-53, -48}, ""};
constexpr FigureCut big_farmer_cut{{-7, 2}, {-53, -48}, "M 20 -22 20 26"};

bool is_flat(FigurePicture figure) { return figure.pose != Pose::standing && figure.pose != Pose::lying; }
bool is_farmer(FigurePicture figure) { return figure.pose == Pose::lying && is_follower(figure.kind); }

const FigureCut& cut_of(FigurePicture figure) {
    if (!is_farmer(figure)) return figure_cuts[index(figure.kind)];
    return figure.kind == FigureKind::big_meeple ? big_farmer_cut : farmer_cut;
}

void print_emblem(Pen& pen, Colour colour, Point centre, double radius) {
    add_emblem(pen, colour, centre, radius).keep().stroke(white, radius * .8);
    if (is_cut_solid(colour))
        pen.keep().stroke(black, radius * .1).fill(black);
    else if (colour == Colour::blue)
        pen.fill(black).disc(centre, radius * .5).fill(white);
    else
        pen.keep().stroke(black, radius * .46).fill(white);
}

}  // namespace

void cut_emblem(Pen& pen, Colour colour) { print_emblem(pen, colour, {}, .6); }

void cut_figure(Pen& pen, FigurePicture figure) {
    const bool solid = is_cut_solid(figure.owner);
    if (is_flat(figure)) {
        const Frame frame(pen, {}, 1 / 64.);
        const bool is_spent = figure.pose == Pose::spent || figure.pose == Pose::spent_on_banner;
        pen.path(silhouette_of(figure.kind)).keep().fill(solid && !is_spent ? black : white);
        pen.stroke(black, is_spent ? 3 : 8);
        return;
    }
    const Frame frame(pen, {}, figure_scale);
    const FigureCut& cut = cut_of(figure);
    const std::string_view outline = is_farmer(figure) ? resting_farmer : silhouette_of(figure.kind);
    pen.path(outline).stroke(white, solid ? 25 : 32);
    if (is_farmer(figure)) pen.path(farmers_furrows).keep().stroke(white, 20).stroke(black, 5);
    pen.path(outline).keep().stroke(black, solid ? 7 : 16).fill(solid ? black : white);
    pen.path(cut.marks).stroke(solid ? white : black, 5);
    print_emblem(pen, figure.owner, cut.emblem, 18);
}

}  // namespace woodcut

std::optional<LetterPlace> letter_place(FigurePicture figure) {
    if (woodcut::is_flat(figure)) return std::nullopt;
    constexpr double em = 57;
    const Point at = woodcut::cut_of(figure).letter * (figure_scale / 2);
    return LetterPlace{static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(em * figure_scale / 2)};
}

}  // namespace bastide::art
