// Moves in words.
#pragma once

#include <string>
#include <vector>

#include "bastide/game.hpp"

namespace bastide::ui {

/// A figure move or a dragon's step as a choice: "Knight in the city", "Big meeple as a farmer", "Recall the abbot".
std::string label_of(Move move);

/// What the move that led to a moment did, apart from its awards, in short sentences: "Ada puts a knight in a
/// city.", "Ben takes 2 wine.", "The dragon eats Cy’s monk." Passing and a plain step of the dragon say nothing.
std::vector<std::string> report_of(const Game& game, std::size_t moment);

}  // namespace bastide::ui
