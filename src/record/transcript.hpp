#pragma once

#include "bastide/game.hpp"

namespace bastide {

/// What `bastide replay --json` prints: for each move, who made it, among how many choices, and the scores after it.
std::string transcript_json(const Game& game);

}  // namespace bastide
