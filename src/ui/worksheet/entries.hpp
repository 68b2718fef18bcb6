// The steps and questions that a worksheet is made of, and which of them give away which.
#pragma once

#include "ui/classwork/assignment.hpp"

namespace bastide::ui {

struct SheetEntry {
    std::size_t assignment = 0;
    std::size_t step = 0;  ///< Of a lesson, or else the question of a quiz.
    /// As the class's table has it, and among several assignments after a letter. Empty unless it is a question.
    std::string number;
    bool is_included = true;
    /// A `say` that tells how a table's last question turned out. It goes with the answers, unless it is included.
    bool is_afterword = false;
    /// A closing `say` that asks something, or has stars to think about: a thing to try, which has no one answer.
    bool is_open_task = false;
};

/// In order, without free games, and with all but the afterwords included.
std::vector<SheetEntry> entries_of(std::span<const Assignment> assignments);

/// Whether a later step goes on at the table that an earlier one left, be it laid out afresh.
bool goes_on_from(const Lesson& lesson, const LessonStep& earlier, const LessonStep& later);
/// Whether the table of a later step shows the solution of a question, or explains one of its features.
bool table_gives_away(const Lesson& lesson, const LessonStep& question, const LessonStep& later);
/// Whether the text of a later step at the same table holds the right answer.
bool text_gives_away(const Lesson& lesson, const LessonStep& question, const LessonStep& later);

}  // namespace bastide::ui
