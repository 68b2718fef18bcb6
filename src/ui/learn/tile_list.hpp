// The tiles that a step of a lesson lays out to be counted.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/learn/lesson.hpp"

namespace bastide::ui {

/// Those in the bag until the step is done, and then those that fit its space. Empty if the step lists neither.
View tiles_listed(const Page& page, const Lesson& lesson, const LessonStep& step, bool is_done);

}  // namespace bastide::ui
