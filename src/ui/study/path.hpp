// The way through the lessons, and which of them teaches what.
#pragma once

#include "ui/learn/course.hpp"
#include "ui/progress/learner.hpp"

namespace bastide::ui {

/// In the order that they are best taken in: nobody needs an expansion to play well.
enum class CoursePart : std::uint8_t { rules, strategy, expansions };
inline constexpr std::array all_course_parts{CoursePart::rules, CoursePart::strategy, CoursePart::expansions};

/// The strategy is in the form that they prefer.
std::span<const CourseLesson> lessons_in(CoursePart part, const Learner& learner);
int lessons_done_in(CoursePart part, const Learner& learner);
/// The one after the farthest that is done, or else the first that was left out. Null if all are done.
const CourseLesson* next_lesson_in(CoursePart part, const Learner& learner);
/// The rules are passed over for somebody who shows that they know them.
CoursePart part_reached(const Learner& learner);

/// By its lesson, or because they have shown that they know it.
bool is_taught(Subject subject, const Learner& learner);
Set<Expansion> expansions_taught(const Learner& learner);
/// Null if the course has none.
const CourseLesson* lesson_on(Subject subject, const Learner& learner);
const CourseLesson* lesson_on(const Exercise& exercise, const Learner& learner);
Action lesson_opener(const CourseLesson& lesson);

}  // namespace bastide::ui
