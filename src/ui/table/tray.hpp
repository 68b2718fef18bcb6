// The figure step, off the board: the provisional tile and its buttons in the panel, and the figures on a rail.
#pragma once

#include "ui/table/turn_input.hpp"

namespace bastide::ui {

inline constexpr float rail_width = 50;
/// With this much, the tile is at its largest and End turn has a row to itself.
inline constexpr float roomy_tray_height = 214;

/// In the place of the tile in hand. The draft must have a tile laid.
void lay_out_tray(Page& page, Rect room, const BoardView& board, TurnInput& input, bool with_tiles_left);
/// Two of its parts. After a move through a portal, the tile is the one that the follower went to.
void lay_out_enlarged_tile(Page& page, Rect picture, const BoardView& board, TurnInput& input);
void lay_out_end_turn(Page& page, Rect rect, TurnInput& input);
/// A button for each tool, at the foot of `room`.
void lay_out_rail(Page& page, Rect room, const Tableau& tableau, TurnInput& input);

}  // namespace bastide::ui
