// Every move that a task's pupil could make, and how the task would judge it.
#pragma once

#include "ui/learn/lesson.hpp"

namespace bastide::ui {

struct TaskSurvey {
    struct Space {
        Cell cell;
        int right = 0;  ///< Of the moves that lay the tile there.
    };
    /// More moves that could count as right.
    struct Offer {
        enum class Kind : std::uint8_t { any_way, same_score, same_finish, same_claim };
        Kind kind = Kind::any_way;
        std::vector<std::string> conditions;  ///< One for each `accept` line.
        int more = 0;
    };

    int right = 0;
    int wrong = 0;
    std::vector<Space> spaces;  ///< Where the tile fits, in reading order.
    std::vector<Offer> offers;
    std::vector<Cell> lettered;  ///< Those spaces, then any other cell that the task's moves name.

    /// Of one that is lettered: "A" to "Z", then "AA".
    std::string letter_of(Cell cell) const;
};

/// The space or tile that it names, if any.
std::optional<Cell> cell_named_by(const Condition& condition);

}  // namespace bastide::ui
