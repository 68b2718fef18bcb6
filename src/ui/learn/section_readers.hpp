// What each kind of section of a lesson means. Whatever is at fault is left out, so that the rest can still be read.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/learn/lesson_section.hpp"

namespace bastide::ui {

/// Of the lesson's first line. It throws if that is no version that can be read.
int read_lesson_version(const LessonLine& head);
LessonHeading read_lesson_heading(const LessonSection& section, Prose prose, LessonFaults& faults);

/// What `table` lays out when no line follows it.
Record bare_lesson_table();
Game read_lesson_table(const LessonSection& section, LessonFaults& faults);

/// Plays the step's moves on its table.
LessonStep read_lesson_step(const LessonSection& section, Game& table, Prose prose, LessonFaults& faults);

/// What stands for a name in braces. The table has been played to the end of the step.
int lesson_number(const LessonLine& name, const LessonStep& step, const Game& table, LessonFaults& faults);
/// A sentence with each of those filled in, and each sign that it has in braces.
std::string with_braces_filled_in(const LessonLine& sentence, const LessonStep& step, const Game& table,
                                  LessonFaults& faults);

/// What is said where the lesson has no words of its own.
std::string usual_done(LessonStep::Kind kind);
std::string usual_reply();

/// "city S".
std::string written_segment(SegmentName name);
/// With the rotations that would fit, or the parts that the tile has, where the refusal is for want of those.
std::string with_way_out(const std::string& reason, const std::optional<Refusal>& refusal, const State& state);

}  // namespace bastide::ui
