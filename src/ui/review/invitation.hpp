#pragma once

#include "bastide/game.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// A line that leads to the review of a finished game, if a person lost it. The game must outlive the view.
View review_invitation(const Game& game);

}  // namespace bastide::ui
