// Changes to a record that is a bare position. None of them judges: `Bench` asks the engine whether the result can be.
#pragma once

#include "bastide/game.hpp"
#include "rules/state.hpp"

namespace bastide::ui::workbench {

Record empty_table();
/// The game's present moment. A turn under way is left unscored, and the next player is to move.
/// If the game is over, the points are those before its final scoring.
/// A table that has grown out of a position's reach is moved back to the middle.
Record position_in(const Game& game);
/// With no more points and goods than a position can hold.
Record capped(Record record);

/// Leaves out the tiles and figures for which the record's rules and players have no place.
Record tidied(Record record);
Record without_tile(Record record, Cell cell);
Record without_player(Record record, Seat leaver);
/// Beside the first follower on the spot, or else by herself on its tile; with none, off the table.
Record with_fairy(Record record, std::optional<Spot> spot);
/// The tile turned to the next way that fits its neighbours, if there is one. Its figures turn with it.
std::optional<Record> with_tile_rotated(Record record, const Board& board, Cell cell);

/// What each side of a tile must show, if it matters.
using Edges = std::array<std::optional<Terrain>, all_sides.size()>;
Edges edges_round(const Board& board, Cell cell);
bool shows_edges(Tile tile, const Edges& edges);
int copies_in_box(const State& state, DesignId design);
/// Every tile left in the box, in each different rotation that shows these edges, the simplest first.
std::vector<Tile> tiles_showing(const State& state, Cell cell, const Edges& edges);

}  // namespace bastide::ui::workbench
