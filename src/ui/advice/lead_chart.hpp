#pragma once

#include <span>

#include "ai/advice/review.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Each player's line through the standings, over a band in the colour of whoever was ahead. `marked` is a tile.
void draw_lead_chart(Page& page, Rect rect, std::span<const Scores> standings, std::span<const Player> players,
                     std::optional<std::size_t> marked);

}  // namespace bastide::ui
