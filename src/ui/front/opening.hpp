// Bringing games to the table, and taking them away.
#pragma once

#include "ui/app.hpp"

namespace bastide::ui {

/// Saves a game under a new key, and opens it at the table.
void start_game(App& app, Game game);
void export_game(App& app, const Game& game);

/// A table that was set up on the workbench, and not yet played on.
bool is_bare_position(const Game& game);
/// Its own title, or else whose it is: "Ada and Ben", "Ada and 5 others".
std::string title_of(const Game& game);
/// "31 tiles left", "Finished".
std::string progress_of(const Game& game);

}  // namespace bastide::ui
