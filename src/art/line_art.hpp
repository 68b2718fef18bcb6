// What a page must add to line art: the letter on a figure, and the beads round a lit feature.
#pragma once

#include "art/picture.hpp"
#include "art/shapes.hpp"

namespace bastide::art {

/// Whether a player's figures and emblem are solid black, or white in a black line. The colours take turns.
constexpr bool is_cut_solid(Colour colour) {
    return colour == Colour::red || colour == Colour::green || colour == Colour::black;
}

/// The middle of a letter and its em, in shares of the picture's side and from the picture's middle.
struct LetterPlace {
    float x = 0, y = 0, size = 0;
};
/// A figure in a flat pose has none.
std::optional<LetterPlace> letter_place(FigurePicture figure);

/// Points about `spacing` apart, `gap` outside a segment or inside a field, and none along the sides where the feature
/// goes on.
std::vector<TilePoint> beads_round(DesignId design, Rotation rotation, SegmentIndex segment, Set<Side> goes_on,
                                   float spacing, float gap);

}  // namespace bastide::art
