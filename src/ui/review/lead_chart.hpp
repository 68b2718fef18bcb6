#pragma once

#include "bastide/game.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Each player's line through the standings, over a band in the colour of whoever was ahead (none in solo).
/// `marked` is a tile.
void draw_lead_chart(Page& page, Rect rect, const std::vector<Scores>& standings, const Game& game,
                     std::optional<std::size_t> marked);

}  // namespace bastide::ui
