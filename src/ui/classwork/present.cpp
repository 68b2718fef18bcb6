#include "ui/classwork/doors.hpp"
#include "ui/learn/lesson_deck.hpp"
#include "ui/quiz/quiz_deck.hpp"

namespace bastide::ui {

void present(App& app, Assignment assignment, std::optional<std::size_t> question) {
    const std::size_t count = question_count(assignment);
    const std::size_t first = question.value_or(count);
    if (auto* lesson = std::get_if<Lesson>(&assignment.work)) {
        LessonShowing showing;
        if (first < count) showing.first_step = question_steps(*lesson)[first];
        app.push(lesson_show(std::move(*lesson), std::move(showing)));
    } else if (count > 0) {
        const auto numbered = [quiz = *assignment.quiz()](std::size_t number) {
            return number < quiz.size() ? std::optional(quiz[number]) : std::nullopt;
        };
        app.push(quiz_show({assignment.title, numbered, count, first < count ? first : 0}));
    }
}

}  // namespace bastide::ui
