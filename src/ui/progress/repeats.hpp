// When what was missed comes back.
#pragma once

#include "record/progress.hpp"
#include "ui/progress/exercise.hpp"

namespace bastide::ui {

/// Days until it comes back, by its right answers since the last miss. After the last of them it is known.
inline constexpr std::array repeat_intervals{1, 3, 7, 21};

std::string repeat_key(const Exercise& exercise);
/// A day after tomorrow shows that the clock was wrong then or is now, and is no reason to wait.
Day due_day(const Progress::Repeat& repeat, Day today);
/// Never the plain one, and never the same twice running.
Disguise disguise_after(int answers);
/// None if it is of a kind or subject that this version does not know.
std::optional<Exercise> exercise_of(const Progress::Repeat& repeat);

/// Adds to `gain` what this answer changes in the repeats that are `known`.
void schedule(const Progress& known, Progress& gain, const Exercise& exercise, Grade grade, Day today);

}  // namespace bastide::ui
