// The card that holds an explanation.
#pragma once

#include <limits>

#include "ui/board/obstacles.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

inline constexpr std::size_t all_lines = std::numeric_limits<std::size_t>::max();

/// With a rule down its left side.
View quoted(View text, Rgba colour);
/// The title and the lines, with no sheet behind them. Lines past `revealed` are hidden, for presentation mode.
View explanation_view(const Explanation& explanation, std::span<const Colour> owners = {},
                      std::size_t revealed = all_lines);
/// The same in larger type, for a sheet that holds little else.
View large_explanation_view(const Explanation& explanation, std::span<const Colour> owners);
/// For a slide: in heavy type of one size, and only as high as the lines that are revealed.
View projected_explanation_view(const Spotlight& spotlight, std::size_t revealed, float size);
/// The pointer reaches through a card.
View explanation_card(const Spotlight& spotlight, std::size_t revealed = all_lines);
Size card_size(const Page& page, const View& card);
/// A thread from a card to the nearest part of what it explains. Draw it before the card.
void draw_thread(Page& page, Rect card, const Grid& grid, const Spotlight& spotlight);

}  // namespace bastide::ui
