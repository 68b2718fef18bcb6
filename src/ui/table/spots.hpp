// The round targets on which a figure can be put.
#pragma once

#include "ui/table/turn_input.hpp"

namespace bastide::ui {

/// A pupil's upright tablet, where the spots and the buttons are larger.
bool is_for_fingers(const Page& page, const TurnInput& input);
/// Those on the provisional tile, if it is large enough for them, and those elsewhere on the table.
void lay_out_board_spots(Page& page, const BoardView& board, TurnInput& input);
/// The spots of a tile, as it is drawn in `rect`.
void lay_out_tile_spots(Page& page, Tile tile, Rect rect, bool enlarged, const Tableau& tableau, TurnInput& input);
/// For a screen reader, all the spots that Tab goes through or that show, in place of those two.
void read_spots(Page& page, const Grid& grid, const Tableau& tableau, TurnInput& input);
/// Marks the feature at a spot.
void outline_feature(Page& page, const Grid& grid, const Board& board, Spot spot, Rgba rim);
std::string spot_id(Move move);

/// The move of the spot that the pointer was last seen on, which may since have become illegal.
std::optional<Move> pointed_move(const Page& page);

}  // namespace bastide::ui
