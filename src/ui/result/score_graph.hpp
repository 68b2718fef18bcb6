#pragma once

#include "bastide/game.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Everyone's score over a finished game. Each line has its own dashes and carries its owner's emblem.
class ScoreGraph {
public:
    explicit ScoreGraph(const Game& game);

    void draw(Page& page, Rect rect) const;

private:
    std::vector<Point> line_of(std::size_t player, Rect plot) const;
    void draw_axes(Page& page, Rect plot) const;
    void draw_line_ends(Page& page, Rect plot) const;
    float height_at(int points, Rect plot) const;

    std::vector<Colour> colours_;
    std::vector<Scores> after_draw_;  ///< From the start, without the final scoring.
    Scores totals_;
    int step_ = 10;  ///< The points between two lines of the grid.
    int top_ = 10;
};

}  // namespace bastide::ui
