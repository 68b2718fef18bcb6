// Assignments, and pupils who answer them.
#pragma once

#include <catch2/catch.hpp>
#include <fstream>
#include <sstream>

#include "record/deal.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/marks.hpp"
#include "ui/marking/class_book.hpp"

namespace bastide::ui::test {

inline std::string class_sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(BASTIDE_TESTS_FOLDER "/ui/marking/samples/" + name, std::ios::binary).rdbuf();
    return text.str();
}

/// A task and a question.
inline const Assignment& sample_lesson() {
    static const Assignment lesson = *read_assignment(read_class(class_sample("lesson-1.class"))->assignment);
    return lesson;
}

/// Four questions.
inline const Assignment& sample_quiz() {
    static const Assignment quiz = *read_assignment(read_class(class_sample("quiz-1.class"))->assignment);
    return quiz;
}

inline Played played(std::initializer_list<const char*> moves) {
    Played decision;
    for (const char* move : moves) decision.moves.push_back(*read_move(move));
    return decision;
}

inline Picked picked_in_sample(std::string_view label) {
    const std::vector<LessonStep::Choice>& choices = Asked(sample_lesson(), 1).step()->choices;
    return {static_cast<std::size_t>(std::ranges::find(choices, label, &LessonStep::Choice::label) - choices.begin())};
}

/// Right more often than not.
inline HandIn random_quiz_work(const Assignment& quiz, std::string name, Dice& dice) {
    HandIn work{std::move(name)};
    for (const QuizQuestion& question : *quiz.quiz()) {
        Scores given = question.answer;
        const auto luck = dice.next() % 10;
        if (luck < 3) given[0] = static_cast<int>(dice.next() % (luck == 0 ? 1000 : 20));
        work.attempts.push_back(luck == 9 ? Attempt() : Attempt(given));
    }
    return work;
}

}  // namespace bastide::ui::test
