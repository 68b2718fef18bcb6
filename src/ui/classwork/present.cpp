#include "ui/classwork/doors.hpp"
#include "ui/learn/lesson_deck.hpp"
#include "ui/quiz/quiz_deck.hpp"

namespace bastide::ui {

void present(App& app, Assignment assignment, std::optional<std::size_t> question) {
    const std::size_t count = question_count(assignment);
    if (question >= count) question.reset();
    if (auto* lesson = std::get_if<Lesson>(&assignment.work)) {
        const auto step = question ? std::optional(question_steps(*lesson)[*question]) : std::nullopt;
        app.push(lesson_show(std::move(*lesson), {.first_step = step}));
    } else if (count > 0) {
        const auto numbered = [quiz = *assignment.quiz()](std::size_t number) {
            return number < quiz.size() ? std::optional(quiz[number]) : std::nullopt;
        };
        app.push(quiz_show({assignment.title, numbered, count, question.value_or(0)}));
    }
}

}  // namespace bastide::ui
