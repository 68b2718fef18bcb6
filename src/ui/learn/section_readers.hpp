// What each kind of section of a lesson means. Whatever is at fault is left out, so that the rest can still be read.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/learn/lesson_section.hpp"

namespace bastide::ui {

/// What `table` lays out when no line follows it.
Record bare_lesson_table();
Game read_lesson_table(const LessonSection& section, LessonFaults& faults);

/// Plays the step's moves on its table.
LessonStep read_lesson_step(const LessonSection& section, Game& table, Prose prose, LessonFaults& faults);

/// What stands for a name in braces. The table has been played to the end of the step.
int lesson_number(const LessonLine& name, const LessonStep& step, const Game& table, LessonFaults& faults);

}  // namespace bastide::ui
