// What the tiles left can still do for an empty cell.
#pragma once

#include <vector>

#include "rules/state.hpp"

namespace bastide {

struct Odds {
    std::vector<DesignId> designs;  ///< Those in the bag that the rules would let lie there, in some rotation.
    int copies = 0;                 ///< Of those designs, in the whole bag.
    int drawable_copies = 0;        ///< Of those, the ones that the next draw can bring...
    int drawable = 0;               ///< ...out of this many.
    int left = 0;                   ///< In the whole bag, of which some may have to wait, as the dragon's do.
    bool river_comes_first = false;
};

/// For an open cell. `in_hand` is a tile that has been drawn but not yet played, and so is not counted.
Odds odds_for(const State& state, Cell cell, std::optional<DesignId> in_hand = std::nullopt);

/// The empty cells that share a side with a tile.
std::vector<Cell> open_cells(const Board& board);

/// Whether no tile left, the one in hand included, will ever fit an open cell.
bool is_hole(const State& state, Cell cell);
std::vector<Cell> holes(const State& state);

/// The figures whose road, city, monastery or garden needs one of `holes` filled, and so can never be finished.
/// An abbot can always be recalled, so he is never among them.
std::vector<Figure> trapped_figures(const State& state, const std::vector<Cell>& holes);

}  // namespace bastide
