// What a teacher hands out, prints or presents.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/quiz/questions.hpp"

namespace bastide::ui {

struct Assignment {
    std::string title;
    /// A position is a quiz of one question.
    std::variant<Lesson, std::vector<QuizQuestion>> work;
    /// The title was given as it was handed out, which makes it an assignment apart, with a table of its own.
    bool is_renamed = false;

    const Lesson* lesson() const { return std::get_if<Lesson>(&work); }
    const std::vector<QuizQuestion>* quiz() const { return std::get_if<std::vector<QuizQuestion>>(&work); }
};

Assignment assignment_of(Lesson lesson);
/// One without end is cut to the usual length.
Assignment assignment_of(const Quiz& quiz);
/// "Who scores how much?" of a bare position, or of a game's present moment.
Assignment assignment_of(const Game& position);

/// A lesson's questions are its `ask` and `task` steps: their places among its steps.
std::vector<std::size_t> question_steps(const Lesson& lesson);
std::size_t question_count(const Assignment& assignment);

}  // namespace bastide::ui
