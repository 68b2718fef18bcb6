// The card that holds an explanation.
#pragma once

#include <limits>

#include "ui/board/obstacles.hpp"
#include "ui/board/spotlight.hpp"

namespace bastide::ui {

inline constexpr std::size_t all_lines = std::numeric_limits<std::size_t>::max();

float explanation_height(const Page& page, const Explanation& explanation, float width);
/// The title and the lines, with no sheet behind them. Lines past `revealed` are hidden, for presentation mode.
void draw_explanation(Page& page, Rect rect, const Explanation& explanation, std::span<const Colour> owners,
                      std::size_t revealed = all_lines);

Size card_size(const Page& page, const Explanation& explanation);
/// The pointer reaches through a card.
void draw_card(Page& page, Rect rect, const Spotlight& spotlight, std::size_t revealed = all_lines);
/// A thread from a card to the nearest part of what it explains. Draw it before the card.
void draw_thread(Page& page, Rect card, const Grid& grid, const Spotlight& spotlight);

}  // namespace bastide::ui
