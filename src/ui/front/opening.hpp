// Bringing games to the table, and taking them away.
#pragma once

#include "ui/app.hpp"

namespace bastide::ui {

/// Saves a game under a new key, and opens it at the table.
void start_game(App& app, Game game);
void export_game(App& app, const Game& game);

}  // namespace bastide::ui
