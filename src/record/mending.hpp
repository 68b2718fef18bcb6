// Beside the box, a slip may be noticed some turns late. Those turns did happen, so mending it must not lose them.
#pragma once

#include <span>

#include "bastide/game.hpp"

namespace bastide {

/// What is left of `undone` once a new turn that begins with `draw` has been entered where it began. The new turn
/// replaces the first if they share their tile or their cell, and is otherwise one that had been left out.
std::vector<Move> turns_after_mend(std::span<const Move> undone, Move draw);

/// With these moves to redo, as far as they are legal.
Game with_redo(const Game& game, std::vector<Move> moves);

}  // namespace bastide
