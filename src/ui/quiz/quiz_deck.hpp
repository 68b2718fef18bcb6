// A quiz as a slide show: a slide for each question, and a closing one.
#pragma once

#include "ui/progress/round.hpp"
#include "ui/quiz/question.hpp"
#include "ui/slides/slide.hpp"

namespace bastide::ui {

struct QuizShowing {
    std::string title;
    /// Counted from 0, and asked for in order. None ends the quiz, but there must be a first.
    std::function<std::optional<QuizQuestion>(std::size_t)> question;
    std::optional<std::size_t> count;
    std::size_t first = 0;
    /// Once the show has closed. It is told how many questions there are up to the last whose answer was shown.
    std::function<void(App&, std::size_t answered, bool by_escape)> on_leave;
};

/// It records nothing.
ScreenPtr quiz_show(QuizShowing showing);
/// From the round's current question, to go over that one's screen. The round then passes over the questions whose
/// answers were shown; or if it was begun `for_class`, Esc ends it too.
ScreenPtr round_show(const std::shared_ptr<Round>& round, bool for_class);

}  // namespace bastide::ui
