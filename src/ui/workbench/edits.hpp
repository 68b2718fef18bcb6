// Changes to a record that is a bare position. Only the engine judges whether the result can be.
#pragma once

#include "bastide/game.hpp"
#include "rules/state.hpp"

namespace bastide::ui::workbench {

Record empty_table();
/// The game's present moment. A turn under way is left unscored, and the next player is to move.
/// If the game is over, the points are those before its final scoring.
/// A table that has grown out of a position's reach is moved back to the middle.
Record position_in(const Game& game);
/// Whether the engine accepts the position.
bool can_be(const Record& record);

/// With no more points and goods than a position can hold.
Record capped(Record record);

/// With the City laid, if its rules need one and it has none.
Record with_city(Record record);
/// How many tiles lie where `with_city` would lay the City, or would not match its sides.
int tiles_in_citys_way(const Record& record);

/// Leaves out the tiles and figures for which the record's rules and players have no place.
Record tidied(Record record);
Record without_tile(Record record, Cell cell);
Record without_player(Record record, Seat leaver);
/// Beside the first follower on the spot, or else by herself on its tile; with none, off the table.
Record with_fairy(Record record, std::optional<Spot> spot);
/// The tile turned to the next way that fits its neighbours, if there is one. Its figures turn with it.
std::optional<Record> with_tile_rotated(Record record, Cell cell);

/// Every tile left in the box, in each different rotation that fits there, the simplest first.
std::vector<Tile> tiles_that_fit(const State& state, Cell cell);

}  // namespace bastide::ui::workbench
