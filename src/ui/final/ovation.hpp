// How the end of a game is celebrated.
#pragma once

#include "bastide/game.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/motion.hpp"

namespace bastide::ui {

/// The winners' colours, or all of them where there is no one to beat.
std::vector<Colour> celebrated_in(const Game& game);

/// Meeples under a crown in a burst of light, and the words. They jump for joy during `cheer`.
View ovation_view(std::string words, std::vector<Colour> colours, Span cheer);
/// It is thrown up from the lower corners of `area`, and has all fallen by the end of `cheer`.
void draw_confetti(Page& page, Rect area, std::span<const Colour> colours, Span cheer);

}  // namespace bastide::ui
