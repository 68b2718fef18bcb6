#pragma once

#include "bastide/record.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Everyone's score, step by step. Each line has its own dashes and carries its owner's emblem.
struct ScoreChart {
    /// `last_step` is a width for that step; at 0 it is like the others.
    ScoreChart(Rect room, std::vector<Scores> scores, float last_step = 0);

    float x(std::size_t step) const;
    /// It is read as one picture, along with any captions that follow it in its room.
    void draw(Page& page, const std::vector<Player>& players) const;

    Rect whole;
    Rect plot;  ///< Numbers go to its left, and emblems to its right.
    std::vector<Scores> history;
    float last_width;
};

/// A round step that divides an axis into no more than so many parts.
int axis_step(int length, int most_parts);

}  // namespace bastide::ui
