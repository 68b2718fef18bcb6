// Icons are drawn on a grid of 24, in lines 2 wide.
#include "art/pieces/pieces.hpp"

namespace bastide::art {
namespace {

struct Glyph {
    std::string_view lines;
    std::string_view solids = {};
};

constexpr Glyph glyph_of(Icon icon) {
    switch (icon) {
        case Icon::rotate: return {"M 19.5 15 C 16.5 22.5 4 21.5 4 12 C 4 3 15.5 1 19.5 8.5 M 20.5 3.5 20 9 14.5 8.5"};
        case Icon::tick: return {"M 4.5 12.5 9.5 18 19.5 6.5"};
        case Icon::cross: return {"M 6 6 18 18 M 18 6 6 18"};
        case Icon::plus: return {"M 12 5 12 19 M 5 12 19 12"};
        case Icon::minus: return {"M 5 12 19 12"};
        case Icon::undo: return {"M 8.5 4 3.5 9 8.5 14 M 4 9 14.5 9 C 22 9 22 20 14.5 20 L 10 20"};
        case Icon::redo: return {"M 15.5 4 20.5 9 15.5 14 M 20 9 9.5 9 C 2 9 2 20 9.5 20 L 14 20"};
        case Icon::help: return {"M 7 8 C 7 1.5 17 1.5 17 8 C 17 11.5 12 11.5 12 15.5", "O 12 20.3 1.6"};
        case Icon::fit:
            return {"M 3 8 3 3 8 3 M 16 3 21 3 21 8 M 21 16 21 21 16 21 M 8 21 3 21 3 16", "M 8 8 16 8 16 16 8 16 Z"};
        case Icon::left: return {"M 15 5 8 12 15 19"};
        case Icon::right: return {"M 9 5 16 12 9 19"};
        case Icon::up: return {"M 5 15 12 8 19 15"};
        case Icon::down: return {"M 5 9 12 16 19 9"};
        case Icon::first: return {"M 18 5 11 12 18 19 M 6 5 6 19"};
        case Icon::last: return {"M 6 5 13 12 6 19 M 18 5 18 19"};
        case Icon::play: return {"M 7.5 5 19 12 7.5 19 Z", "M 7.5 5 19 12 7.5 19 Z"};
        case Icon::pencil: return {"M 3.5 20.5 4.8 15 16.5 3.3 20.7 7.5 9 19.2 Z M 13.5 6.5 17.5 10.5"};
        case Icon::bin:
            return {
                "M 3.5 6 20.5 6 M 9 6 9.5 3 14.5 3 15 6 M 5.5 6 6.5 21 17.5 21 18.5 6 M 10 10.5 10 16.5 M 14 10.5 14 "
                "16.5"};
        case Icon::save: return {"M 12 3 12 15 M 7 10.5 12 15.5 17 10.5 M 3.5 15.5 3.5 21 20.5 21 20.5 15.5"};
        case Icon::picture: return {"M 3 4.5 21 4.5 21 19.5 3 19.5 Z", "M 3 19 9 11 13 16 16 13 21 19 Z O 16 9 1.7"};
        case Icon::bulb:
            return {"M 9 17 C 9 13.5 5.5 13 5.5 8.8 C 5.5 .6 18.5 .6 18.5 8.8 C 18.5 13 15 13.5 15 17 Z M 10 21 14 21"};
        case Icon::eye: return {"M 2 12 C 7 3.3 17 3.3 22 12 C 17 20.7 7 20.7 2 12 Z", "O 12 12 3.4"};
        case Icon::bag:
            return {"M 9.5 8 7.5 3 16.5 3 14.5 8 C 21 12 23 21 16 21 L 8 21 C 1 21 3 12 9.5 8 Z M 8 8 16 8"};
        case Icon::scroll:
            return {
                "M 7 17 7 5.5 C 7 2 2 2 2 5.5 L 2 8 6.5 8 M 4.5 3 16 3 C 18 3 19 4 19 6 L 19 16.5 M 7 17 C 7 22.3 11.5 "
                "22.3 11.5 17 "
                "L 22 17 C 22 19.5 21 21 19 21 L 9.5 21 M 11 8 15 8 M 11 12 15 12"};
        case Icon::pause: return {"", "M 6 4 10 4 10 20 6 20 Z M 14 4 18 4 18 20 14 20 Z"};
        case Icon::clock: return {"O 12 12 9.5 M 12 6.5 12 12.5 16 14.5"};
        case Icon::gear: return {"O 12 12 5.6"};
        case Icon::person: return {"O 12 7 4 M 4.5 21 C 4.5 12.5 19.5 12.5 19.5 21"};
        case Icon::computer: return {"M 3 4 21 4 21 16 3 16 Z M 12 16 12 20.5 M 7.5 20.5 16.5 20.5"};
        case Icon::crown: return {"M 5 20.5 19 20.5", "M 4 17.5 1.5 6 7.8 10.5 12 3 16.2 10.5 22.5 6 20 17.5 Z"};
        case Icon::lock: return {"M 5 11 19 11 19 21 5 21 Z M 8 11 8 7.5 C 8 1.5 16 1.5 16 7.5 L 16 11", "O 12 16 1.8"};
        case Icon::warning: return {"M 12 3 22 20.5 2 20.5 Z M 12 9.5 12 13.5", "O 12 17 1.25"};
        case Icon::home: return {"M 2.5 12 12 3 21.5 12 M 5.5 10 5.5 21 10 21 10 15 14 15 14 21 18.5 21 18.5 10"};
        case Icon::book:
            return {
                "M 12 6.5 C 10 4 6 4 2.5 4.5 L 2.5 18.5 C 6 18 10 18 12 20.5 C 14 18 18 18 21.5 18.5 L 21.5 4.5 C 18 4 "
                "14 4 12 6.5 L 12 20"};
        case Icon::star:
            return {"", "M 12 1.5 15.1 8.7 22.8 9.3 16.9 14.4 18.7 22 12 18 5.3 22 7.1 14.4 1.2 9.3 8.9 8.7 Z"};
        case Icon::link:
            return {
                "M 10.5 7 13.5 4 C 18 -.3 24.3 6 20 10.5 L 17 13.5 M 13.5 17 10.5 20 C 6 24.3 -.3 18 4 13.5 L 7 10.5 M "
                "8.5 15.5 15.5 8.5"};
        case Icon::qr:
            return {
                "M 3 3 9.5 3 9.5 9.5 3 9.5 Z M 14.5 3 21 3 21 9.5 14.5 9.5 Z M 3 14.5 9.5 14.5 9.5 21 3 21 Z",
                "M 13.5 13.5 17.5 13.5 17.5 17.5 13.5 17.5 Z M 18 18 22 18 22 22 18 22 Z O 20.5 15 1.4 O 15 20.5 1.4"};
        case Icon::printer:
            return {
                "M 7 8 7 2.5 17 2.5 17 8 M 7 17 2.5 17 2.5 8 21.5 8 21.5 17 17 17 M 7 13.5 17 13.5 17 21.5 7 21.5 Z"};
        case Icon::copy: return {"M 8.5 8.5 21 8.5 21 21 8.5 21 Z M 4.5 15.5 3 15.5 3 3 15.5 3 15.5 4.5"};
        case Icon::arrow: return {"M 4 20 19.5 4.5 M 9.5 4.5 19.5 4.5 19.5 14.5"};
        case Icon::spotlight:
            return {
                "M 12 1.5 12 4 M 12 20 12 22.5 M 1.5 12 4 12 M 20 12 22.5 12 M 4.6 4.6 6.3 6.3 M 17.7 17.7 19.4 19.4 "
                "M 19.4 4.6 17.7 6.3 M 6.3 17.7 4.6 19.4 O 12 12 4.4"};
        case Icon::eraser: return {"M 8 20.5 2.5 15 14 3.5 21.5 11 12 20.5 Z M 7.5 10 15 17.5 M 12 20.5 21.5 20.5"};
        case Icon::people:
            return {
                "O 8.5 7.5 3.5 M 1.8 20.5 C 1.8 12.8 15.2 12.8 15.2 20.5 M 15.5 4.2 C 20 4.2 20 10.8 15.5 10.8 "
                "M 18 15 C 20.8 15.8 22.2 18 22.2 20.5"};
        case Icon::folder: return {"M 2.5 4.5 9 4.5 11.5 7.5 21.5 7.5 21.5 19.5 2.5 19.5 Z"};
        case Icon::projector:
            return {"M 1.5 3 22.5 3 M 3.5 3 3.5 16 20.5 16 20.5 3 M 12 16 12 18 M 8 22 12 18 16 22",
                    "M 9.8 6.2 15.4 9.5 9.8 12.8 Z"};
        case Icon::letters: return {"M 2 19.5 8 4.5 14 19.5 M 4.2 14.5 11.8 14.5 M 17.5 12.5 20.5 10 20.5 19.5"};
        case Icon::paw:
            return {"",
                    "M 12 14.6 C 15 14.6 18.4 18.4 17.6 21.4 C 17 24 14 22.8 12 22.8 C 10 22.8 7 24 6.4 21.4 "
                    "C 5.6 18.4 9 14.6 12 14.6 Z M 12 0 C 14.6 4.6 16.6 12 12 12 C 7.4 12 9.4 4.6 12 0 Z "
                    "M 1.4 4.6 C 5.6 8 9.4 13.4 5.8 15 C 1.6 16.6 .6 9.6 1.4 4.6 Z "
                    "M 22.6 4.6 C 18.4 8 14.6 13.4 18.2 15 C 22.4 16.6 23.4 9.6 22.6 4.6 Z"};
    }
    return {};
}

void add_gear_teeth(Pen& pen) {
    for (int tooth = 0; tooth < 8; ++tooth) {
        const Frame frame(pen, {12, 12}, 1, tooth * pi / 4);
        pen.path("M 5.4 -2.7 10.4 -1.6 10.4 1.6 5.4 2.7 Z");
    }
}

}  // namespace

void paint_icon(Pen& pen, IconPicture icon) {
    const Glyph glyph = glyph_of(icon.icon);
    const Frame frame(pen, {-1, -1}, 1 / 12.);
    // As a group, so that a faded icon is no darker where its parts overlap.
    cairo_push_group(pen.context());
    pen.path(glyph.lines).stroke(icon.colour, 2.2);
    if (icon.icon == Icon::gear) add_gear_teeth(pen);
    pen.path(glyph.solids).fill(icon.colour);
    cairo_pop_group_to_source(pen.context());
    cairo_paint_with_alpha(pen.context(), icon.colour.a / 255.);
}

}  // namespace bastide::art
