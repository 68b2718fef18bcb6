// Up to 1.3, a lesson that was done was the setting "lesson.NAME", and nobody's in particular.
#pragma once

#include "record/progress.hpp"
#include "ui/kit/preferences.hpp"

namespace bastide::shell {

/// Without it, they would come back after a reset.
inline const ui::Preference<bool> lessons_carried_over{"lessons-carried-over", false};

/// As the progress of somebody with no name; blank once they have been carried over.
Progress lessons_among(const ui::PreferenceValues& settings);
bool is_about_old_lessons(std::string_view setting);

}  // namespace bastide::shell
