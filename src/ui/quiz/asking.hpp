#pragma once

#include "ui/kit/screen.hpp"
#include "ui/quiz/question.hpp"

namespace bastide::ui {

/// Asks a quiz's questions one after another, without end, and explains each on the board.
ScreenPtr asking_screen(const Quiz& quiz);

}  // namespace bastide::ui
