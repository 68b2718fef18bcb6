#include "ui/classwork/assignment.hpp"

#include "record/text.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

Assignment assignment_of(Lesson lesson) {
    std::string title = lesson.title;
    return {std::move(title), std::move(lesson)};
}

Assignment assignment_of(const Quiz& quiz) {
    std::vector<QuizQuestion> questions;
    for (int number = 1; number <= quiz.length.value_or(usual_quiz_length); ++number)
        questions.push_back(question_of(quiz, static_cast<std::uint32_t>(number)));
    return {plain_text(say("Bastide quiz {seed}", {{"seed", quiz.seed}})), std::move(questions)};
}

Assignment assignment_of(const Game& position) {
    Record record{.players = position.players(), .rules = position.rules(), .position = position.position()};
    // Only what lies on the table is asked about.
    record.position->scores = {};
    record.position->bag.reset();
    const std::string title(trimmed(plain_text(position.record().title)));
    return {title.empty() ? say("Who scores how much?") : title,
            std::vector{any_question_from(*Game::open(std::move(record))).value()}};
}

std::vector<std::size_t> question_steps(const Lesson& lesson) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < lesson.steps.size(); ++at)
        if (lesson.steps[at].is_question()) places.push_back(at);
    return places;
}

std::size_t question_count(const Assignment& assignment) {
    const Lesson* lesson = assignment.lesson();
    return lesson != nullptr ? question_steps(*lesson).size() : assignment.quiz()->size();
}

}  // namespace bastide::ui
