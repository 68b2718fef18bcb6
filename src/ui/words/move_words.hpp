// Moves in words.
#pragma once

#include <string>
#include <vector>

#include "bastide/game.hpp"

namespace bastide::ui {

/// A move as a choice: "Knight in the city", "Meeple to the castle". `pass` is named as a figure move.
std::string label_of(Move move);

/// What the move that led to a moment did, apart from its awards, in short sentences: "Ada puts a knight in a
/// city.", "Ben takes 2 wine.", "The dragon eats Cy’s monk." A figure move of `pass` and a plain step of the dragon say
/// nothing.
std::vector<std::string> report_of(const Game& game, std::size_t moment);

}  // namespace bastide::ui
