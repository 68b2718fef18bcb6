#include "ui/learn/task_answers.hpp"

#include "ui/learn/section_readers.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/words/language.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

OtherSolutions other_solutions(const Lesson& lesson, const LessonStep& task) {
    OtherSolutions others;
    if (task.accepted.size() < 2) return others;
    const Game before = lesson.tables[task.table].up_to(task.waits);
    const Move ours = lesson.solution(task).front();
    for (const std::vector<Move>& moves : decisions_in(before)) {
        const Move first = moves.front();
        const bool is_elsewhere = first.kind == MoveKind::place && first.cell != ours.cell;
        if (is_elsewhere && std::ranges::count(others.elsewhere, first.cell) > 0) continue;
        const auto holds = [&](const Pattern& pattern) { return matches(pattern, before.state(), moves); };
        if (std::ranges::none_of(task.accepted, holds) || holds(task.accepted.back())) continue;
        if (is_elsewhere)
            others.elsewhere.push_back(first.cell);
        else if (first.kind == MoveKind::place && !matches({{.move = ours}}, before.state(), moves))
            others.has_other_turn = true;
        else
            others.has_other_choice = true;
    }
    return others;
}

std::string without_verdict(std::string text) {
    using enum ai::TryAnswer::Nearness;
    for (Language language : all_languages) {
        const Speaking speaking(language);
        for (const std::string& verdict : {usual_done(LessonStep::Kind::task), usual_reply(), say("Best move!"),
                                           headline(elsewhere), headline(right_space), headline(right_tile)})
            if (text == verdict || text.starts_with(verdict + ' ')) return text.erase(0, verdict.size() + 1);
    }
    return text;
}

}  // namespace bastide::ui
