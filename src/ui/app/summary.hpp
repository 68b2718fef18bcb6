// What a saved game is, and what a list calls it.
#pragma once

#include <string>

#include "bastide/game.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// A table that was set up on the workbench, and not yet played on.
bool is_bare_position(const Record& record);
/// Its own title, or else whose it is: "Ada and Ben", "Ada and 5 others", "Daily deal, 17 May 2026".
std::string title_of(const Game& game);
/// One that is not being saved.
Document document_of(const Game& game);
/// "31 tiles to go", "Finished".
std::string progress_of(const Game& game);

}  // namespace bastide::ui
