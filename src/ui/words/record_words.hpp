#pragma once

#include <span>
#include <string>

#include "bastide/game.hpp"

namespace bastide::ui {

/// What is wrong and where, without the file's name: `move 1, "place E 0,-1 0": its south side is field, but …`.
std::string describe(const RecordError& error);

/// The reason alone, where these players are at the table.
std::string reason_for(const RecordError& error, std::span<const Player> players);

/// What `bastide replay` prints: every award with its explanation, then the totals by kind and the result.
std::string narrate(const Game& game);

}  // namespace bastide::ui
