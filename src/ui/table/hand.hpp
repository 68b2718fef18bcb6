// The middle of the panel: the tile in hand and the tiles left, or the dragon while it walks.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/table/turn_input.hpp"

namespace bastide::ui {

/// With `input`, a click on the tile rotates it, and it can be dragged.
void lay_out_hand(Page& page, Rect rect, const Draft& draft, TurnInput* input, bool with_tiles_left);
/// The tile in hand under the pointer that drags it, unless it shows on a space already.
void draw_carried_tile(Page& page, const Grid& grid, const TurnInput& input);

/// Tells of a tile that fits nowhere. `go_on`, if given, is its button.
View unplaceable_card(const Page& page, const Draft& draft, Action go_on);
/// The tile in hand, as it looks on the table in a rotation.
/// "31 tiles left"; in a short game, whose bag holds more, "31 tiles to go". It leaves out any tile in hand.
std::string tiles_left_words(const Draft& draft);

art::TilePicture picture_in_hand(const Draft& draft, Rotation rotation);

}  // namespace bastide::ui
