// How a question's answer comes about, a step at a time.
#pragma once

#include "ui/board/spotlight.hpp"
#include "ui/quiz/question.hpp"

namespace bastide::ui {

/// What came of any last turn, and then each award. `scored` is of the question's `state_as_scored`.
std::vector<Spotlight> working_of(const QuizQuestion& question, const Tableau& scored);

}  // namespace bastide::ui
