#pragma once

#include <memory>
#include <vector>

#include "rules/turn.hpp"

namespace bastide::ui {

/// A tile in hand, and where it may go.
struct Placing {
    /// `legal` are its placements.
    Placing(std::shared_ptr<const State> table, std::span<const Move> legal);

    bool is_legal(Cell cell) const { return std::ranges::find(cells, cell) != cells.end(); }
    /// "A", "B" and so on, in the order of `cells`, so it holds however the tile is turned or tried.
    std::string name_of(Cell legal) const;
    bool fits(Tile tile) const { return !refusal_of(*state, Move::place(tile)); }
    /// The tile at a legal cell, turned no further than it takes to fit.
    Tile fitted_to(Cell cell) const;
    /// Why the tile does not go on a cell that is not legal, in the rotation that comes nearest.
    Refusal refusal_at(Cell cell) const;
    bool can_rotate(std::optional<Cell> at) const;
    /// To the next way that fits there.
    void rotate(std::optional<Cell> at, bool backwards);

    std::shared_ptr<const State> state;
    DesignId design;
    Rotation rotation = Rotation::r0;
    std::vector<Cell> cells;  ///< Clockwise round the board.
    std::optional<Cell> highlighted;
};

}  // namespace bastide::ui
