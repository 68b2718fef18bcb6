// What a step's answer comes to when nobody is at the screen to be told: on paper, and on a slide.
#pragma once

#include <string>
#include <vector>

#include "ui/learn/lesson.hpp"
#include "ui/words/explanation.hpp"

namespace bastide::ui {

/// The right moves of a task, beside its solution.
struct OtherSolutions {
    std::vector<Cell> elsewhere;
    bool has_other_turn = false;
    bool has_other_choice = false;
};
OtherSolutions other_solutions(const Lesson& lesson, const LessonStep& task);

/// The card of the unfinished feature that a question shows has two sums. If the answer is what the final scoring pays,
/// the sum for finishing it is a wrong answer: this takes that out, and says whether it did.
bool keep_final_sum(Explanation& shown, const Lesson& lesson, const LessonStep& step);

/// A comment or reply without the stock words at its start, such as "That is right.", which only answer a try.
/// A lesson keeps them in its author's language.
std::string without_verdict(std::string text);

}  // namespace bastide::ui
