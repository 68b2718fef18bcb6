// The figure step: the spots on the provisional tile, and the tray of buttons beside it.
#pragma once

#include "ui/table/turn_input.hpp"

namespace bastide::ui {

/// The draft must have a tile laid. Gives the tray's place.
Rect lay_out_tray(Page& page, const BoardView& board, TurnInput& input);

}  // namespace bastide::ui
