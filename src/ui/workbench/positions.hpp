// The teaching positions of assets/positions/, which come with the game.
#pragma once

#include <vector>

#include "bastide/game.hpp"

namespace bastide::ui::workbench {

/// In the order of their file names, and in the language being spoken.
std::vector<Game> shipped_positions();

/// An unchanged copy of one of them gets its title and its players' names translated. Any other game stays as it is.
Game translated_if_shipped(Game game);

}  // namespace bastide::ui::workbench
