// "Find the best move", at the real table: for a puzzle, and for a moment of one's own game.
#pragma once

#include "ai/puzzles/idea.hpp"
#include "bastide/game.hpp"
#include "record/grade.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

struct Lives {
    int left = 0;
    int all = 0;
};

struct Problem {
    Game game;                          ///< With a tile in hand that fits. Its computers and clock are left out.
    std::vector<ai::Choice> solutions;  ///< At least one; the first is the one that is shown.
    bool is_exact = false;              ///< The last tile: no other move ends as well as the solutions.
    std::string heading;                ///< One short line: "Puzzle 3 of 10".
    std::string task;                   ///< By default, "Red to move. Find the best move."
    std::optional<ai::Idea> idea;       ///< By default that of the first solution against `played`, if it has one.
    /// In one's own game. It shows as a ghost, and the master weighs any try that is not among the solutions.
    std::optional<ai::Choice> played;
    bool has_hints = true;
    std::optional<Lives> lives;  ///< Before this problem.

    std::function<void(App&, Grade)> marked;          ///< Called once, as soon as the grade is known.
    Action found_later;                               ///< Called if they find it after a miss.
    std::function<std::vector<std::string>()> notes;  ///< Short lines to show once it is over, such as ratings.
    std::string onward;                               ///< On the button for `go_on`; by default "Next".
    Action go_on;  ///< These three must replace or close the screen. Without this or `leave`, it just closes.
    Action leave;
    Action skip;  ///< Offered until the problem is graded, if there is one.
};

ScreenPtr problem_screen(Problem problem);

}  // namespace bastide::ui
