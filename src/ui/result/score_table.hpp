#pragma once

#include "bastide/game.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// The players from first to last: their points by kind, their total and their biggest feature. The game must outlive
/// the page.
View score_table(const Page& page, const Game& game);

}  // namespace bastide::ui
