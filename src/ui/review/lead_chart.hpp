#pragma once

#include "ui/review/study.hpp"

namespace bastide::ui {

/// Between two players the graph is of the margin, which shows a swing far better than two rising lines.
inline bool shows_margin(const Game& game) { return game.players().size() == 2; }

/// The margin, or else each player's line through the standings over a band in the colour of whoever was ahead. The
/// turning points are marked above it, and below it hangs what each of one player's moves cost.
struct LeadChart {
    const Study& study;
    const std::vector<ai::Swing>& swings;
    Seat player{};
    std::size_t tile = 0;  ///< The one that is on show; one past the last for the game as it was left.
    std::function<void(App&, std::size_t tile)> go_to;
    std::function<void(App&, std::size_t slip)> pick;

    void draw(Page& page, Rect rect) const;
};

}  // namespace bastide::ui
