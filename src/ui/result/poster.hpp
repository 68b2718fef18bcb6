// The finished map, to hang on a wall.
#pragma once

#include "bastide/game.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Asks whether as a PNG or a PDF, and exports it.
void offer_poster(App& app, const Game& game);

}  // namespace bastide::ui
