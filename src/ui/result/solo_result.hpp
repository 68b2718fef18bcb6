// What the result screen says of a solo game.
#pragma once

#include "bastide/game.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// `best` is from before this game, which `is_fresh` if it was played to its end just now.
std::string solo_heading(const Game& game, int best, bool is_fresh);
/// The result as a line to send to a friend, which owns up to any help, and a button that copies it.
View solo_result_line(const Game& game);

}  // namespace bastide::ui
