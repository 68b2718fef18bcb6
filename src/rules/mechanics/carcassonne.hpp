// The Count: the City of Carcassonne, as twelve tiles on the table.
#pragma once

#include <vector>

#include "bastide/refusal.hpp"
#include "rules/board.hpp"

namespace bastide::carcassonne {

/// Where a river's spring lies beside it.
inline constexpr Cell spring{2, -1};

/// In reading order.
std::vector<Tile> tiles();

/// Whether a tile lies wholly inside the walls, as two of the twelve do.
inline bool is_inside(const Board::LaidTile& tile) { return tile.layout->segments.empty(); }

/// A segment at which the field reaches the City, if it does.
std::optional<NodeId> border_of(const Board& board, FeatureId field);

/// Why the tiles of a position do not hold the City as it must lie.
std::optional<Refusal> refusal(std::span<const Tile> listed);

}  // namespace bastide::carcassonne
