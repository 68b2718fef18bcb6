// The sign of each colour, for those who cannot tell the colours apart.
#include "art/pieces/pieces.hpp"

namespace bastide::art {

Pen& add_emblem(Pen& pen, Colour colour, Point centre, double radius) {
    const Frame frame(pen, centre, radius / 10);
    switch (colour) {
        case Colour::red: pen.path("M 0 -11.5 8.5 0 0 11.5 -8.5 0 Z"); break;
        case Colour::blue: pen.disc({}, 9.4).oval({}, 5, -5); break;
        case Colour::yellow: pen.star({0, .5}, 12); break;
        case Colour::green: pen.path("M 0 -10.5 10.5 7.5 -10.5 7.5 Z"); break;
        case Colour::black:
            pen.path(
                "M -2.7 -10 2.7 -10 2.7 -2.7 10 -2.7 10 2.7 2.7 2.7 2.7 10 -2.7 10 -2.7 2.7 -10 2.7 -10 -2.7 -2.7 -2.7 "
                "Z");
            break;
        case Colour::pink: pen.path("M 0 10 C -19 -3 -7 -15 0 -4.5 C 7 -15 19 -3 0 10 Z"); break;
    }
    return pen;
}

void paint_emblem(Pen& pen, Colour colour, Point centre, double radius) {
    add_emblem(pen, colour, centre, radius).fill(is_pale(colour) ? piece_outline : Tone(0xFFFFFF));
}

void paint_emblem_disc(Pen& pen, Colour colour) {
    pen.disc({}, .99).fill(piece_outline, .7);
    pen.disc({}, .93).fill(palette::cream);
    pen.disc({}, .8).fill(rgba_of(colour));
    paint_emblem(pen, colour, {0, colour == Colour::green ? -.06 : 0}, .52);
}

}  // namespace bastide::art
