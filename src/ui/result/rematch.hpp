#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// Opens set-up with this game's players, rules and terms, and the start passed on. A solo game, or one from a
/// position, is played again as it was.
void ask_for_rematch(App& app, const Game& game);

}  // namespace bastide::ui
