#include "ui/learn/task_answers.hpp"

#include "rules/survey.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/words/language.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"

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

bool keep_final_sum(Explanation& shown, const Lesson& lesson, const LessonStep& step) {
    const auto paid = std::ranges::find(shown.lines, say("If it is never finished"), &Explanation::Line::label);
    if (step.kind != LessonStep::Kind::ask || paid == shown.lines.end() || shown.owners.empty()) return false;
    const auto finished = std::prev(paid);
    const State& state = lesson.tables[step.table].state(step.ends);
    const std::string& answer = std::ranges::find(step.choices, "", &LessonStep::Choice::reply)->label;
    const auto is_answer = [&](int points) { return holds_whole(answer, std::to_string(points)); };
    const Scores totals = scores_if_ended(state);
    bool names_all_gains = true;
    bool names_owners_points = is_answer(paid->points);
    for (std::size_t player = 0; player < state.players; ++player) {
        const bool names_gain = is_answer(totals[player] - state.scores[player]);
        names_all_gains = names_all_gains && names_gain;
        if (shown.owners.has(seat(player)) && (names_gain || is_answer(totals[player]))) names_owners_points = true;
    }
    const bool names_finished = finished->points != paid->points && is_answer(finished->points);
    if (!names_all_gains && (!names_owners_points || names_finished)) return false;
    paid->label = say("At the end of the game");
    shown.lines.erase(finished);
    return true;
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
