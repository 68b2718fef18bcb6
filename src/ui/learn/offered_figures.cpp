#include "ui/learn/offered_figures.hpp"

#include <algorithm>

#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

bool may_hang_on_a_figure(const Pattern& pattern) {
    return std::ranges::any_of(pattern, [](const Condition& condition) {
        using Kind = Condition::Kind;
        if (condition.kind == Kind::move)
            return condition.move.kind != MoveKind::place && condition.move.kind != MoveKind::pass;
        return condition.kind == Kind::claims || condition.kind == Kind::leads;
    });
}

}  // namespace

// A button that the lesson names keeps its name.
bool offers_figures(const Lesson& lesson) {
    return std::ranges::any_of(lesson.steps, [&](const LessonStep& step) {
        return step.kind == LessonStep::Kind::game || lesson.tables[step.table].rules().solo ||
               step.text.find(say("End turn")) != std::string::npos ||
               std::ranges::any_of(step.accepted, may_hang_on_a_figure) ||
               std::ranges::any_of(step.replies, may_hang_on_a_figure, &LessonStep::Reply::pattern);
    });
}

}  // namespace bastide::ui
