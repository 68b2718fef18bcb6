// The words in which moves, and the tiles and figures of a position, are written.
#pragma once

#include <span>

#include "bastide/record.hpp"

namespace bastide {

Result<Cell, RecordError> read_cell(std::string_view text);  ///< "3,-2"
std::string write_cell(Cell cell);

Result<Tile, RecordError> read_tile(std::string_view text);  ///< "E 0,-1 180"
std::string write_tile(Tile tile);

/// A refusal as the fault of a text. A tile that these rules know with or without its garden has its id in `meant`.
RecordError error_for(const Refusal& refusal, const Rules& rules);

/// "city S 0,-1", on one of `tiles`.
Result<Spot, RecordError> read_spot(std::string_view text, std::span<const Tile> tiles);

/// "red meeple city S 0,-1", on one of `tiles`, with "fairy" after it if she is beside it.
Result<Figure, RecordError> read_figure(std::string_view text, std::span<const Tile> tiles,
                                        std::span<const Player> players);
std::string write_figure(Figure figure, std::span<const Tile> tiles, std::span<const Player> players);

/// "red meeple castle".
Result<Waiting, RecordError> read_waiting(std::string_view text, std::span<const Player> players);
std::string write_waiting(Waiting follower, std::span<const Player> players);

}  // namespace bastide
