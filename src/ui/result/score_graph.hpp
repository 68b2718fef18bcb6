#pragma once

#include "bastide/game.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// The scores of a finished game after each tile, and then after the final scoring.
void draw_score_graph(Page& page, Rect rect, const Game& game);

}  // namespace bastide::ui
