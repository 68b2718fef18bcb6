#pragma once

#include "ui/study/doors.hpp"

namespace bastide::ui {

/// What the title points to, the most pressing first: a lesson, practice and the daily puzzle, as far as each is for
/// them. With `offers_farmers`, the lesson is that one.
std::vector<Door> next_steps(const Learner& learner, bool has_played, bool offers_farmers);

}  // namespace bastide::ui
