#pragma once

#include "ui/learn/lesson.hpp"

namespace bastide::ui {

/// Whether a pupil's tasks offer meeples, or are about tiles alone. It goes by the whole lesson: where some tasks want
/// a meeple, to leave one out is part of the answer.
bool offers_figures(const Lesson& lesson);

}  // namespace bastide::ui
