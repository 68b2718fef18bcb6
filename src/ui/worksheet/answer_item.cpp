// A question as the teacher gets it: the answer, its sum, and the likely slips.
#include "rules/turn.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/quiz/working.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/worksheet/sheet_item.hpp"

namespace bastide::ui {
namespace {

using AnswerPart = SheetItem::Passage::Kind;

using Slips = std::vector<SheetItem::Passage>;

constexpr std::size_t most_slips = 4;

void add_slips(SheetItem& item, Slips slips) {
    if (slips.empty()) return;
    item.add(AnswerPart::note, say("Likely slips:"));
    slips.resize(std::min(slips.size(), most_slips));
    std::ranges::move(slips, std::back_inserter(item.passages));
}

// Of what the solution scores; if that is nothing, of the feature that the step shows.
void add_step_sums(SheetItem& item, const Game& table, const LessonStep& step) {
    const std::size_t before = item.passages.size();
    for (std::size_t moment = step.waits + 1; moment <= step.ends; ++moment) {
        const std::vector<Award>& awards = table.events(moment).awards;
        for (const Award& award : awards) add_sums(item, explain(award, table.players(), table.rules(), awards));
    }
    const State& state = table.state(step.ends);
    if (const std::optional<Spot> spot = spot_shown(step, state); spot && item.passages.size() == before)
        add_sums(item, explain(appraise(state, *spot), table.players(), state));
}

// One who marks on paper must know that a pupil's other move may be right as well.
void add_other_solutions(SheetItem& item, const Lesson& lesson, const LessonStep& task) {
    if (task.accepted.size() < 2) return;
    const Game before = lesson.tables[task.table].up_to(task.waits);
    const Move ours = lesson.solution(task).front();
    std::vector<Cell> elsewhere;
    bool has_other_turn = false;
    bool has_other_choice = false;
    for (const std::vector<Move>& moves : decisions_in(before)) {
        const Move first = moves.front();
        const bool is_elsewhere = first.kind == MoveKind::place && first.cell != ours.cell;
        if (is_elsewhere && std::ranges::count(elsewhere, first.cell) > 0) continue;
        const auto holds = [&](const Pattern& pattern) { return matches(pattern, before.state(), moves); };
        if (std::ranges::none_of(task.accepted, holds) || holds(task.accepted.back())) continue;
        if (is_elsewhere)
            elsewhere.push_back(first.cell);
        else if (first.kind == MoveKind::place && !matches({{.move = ours}}, before.state(), moves))
            has_other_turn = true;
        else
            has_other_choice = true;
    }
    for (Cell cell : elsewhere) item.diagram->add_tick(cell);
    if (has_other_turn) item.add(AnswerPart::note, say("The tile may also be turned another way."));
    if (has_other_choice && asks_for_figures(lesson))
        item.add(AnswerPart::note, ours.kind == MoveKind::place ? say("Another meeple move is right too.")
                                                                : say("This is not the only right move here."));
    if (!elsewhere.empty()) item.add(AnswerPart::note, say("A right move can also be made on each ticked square."));
}

std::optional<Cell> cell_played(const State& before, Move move) {
    if (move.kind == MoveKind::place || move.kind == MoveKind::dragon) return move.cell;
    const std::optional<Spot> spot = spot_of(before, move);
    return spot ? std::optional(spot->cell) : std::nullopt;
}

void add_solved_table(SheetItem& item, const Lesson& lesson, const LessonStep& step) {
    const Game& table = lesson.tables[step.table];
    std::span<const Move> solution = lesson.solution(step);
    if (!solution.empty() && solution.back().kind == MoveKind::end) solution = solution.first(solution.size() - 1);
    if (solution.empty() && !step.shown && !step.listed_space) return;
    const std::size_t last = step.waits + solution.size();
    const State state = solution.empty() ? table.state(last) : before_scoring(table.state(last - 1), solution.last(1));
    Diagram& diagram = item.diagram.emplace(state, table.players());
    if (const auto cell = solution.empty() ? std::nullopt : cell_played(table.state(step.waits), solution.front()))
        diagram.frame(*cell);
    if (step.listed_space) diagram.add_star(*step.listed_space);
    // A task's picture is of its move, which numbers would hide.
    if (const auto spot = spot_shown(step, state); spot && step.kind != LessonStep::Kind::task) diagram.light(*spot);
}

void add_step_answer(SheetItem& item, const Lesson& lesson, const LessonStep& step) {
    add_solved_table(item, lesson, step);
    item.listing = listing_for(lesson, step, true);
    Slips slips;
    if (step.kind == LessonStep::Kind::task) {
        const std::span<const Move> solution = lesson.solution(step);
        const bool lays = solution.front().kind == MoveKind::place;
        // Their labels say "here" and "this", which would seem to mean the framed tile.
        const bool is_afar = solution.back().kind == MoveKind::fairy || solution.back().kind == MoveKind::princess;
        const std::string deed =
            is_afar ? as_sentences(report_of(lesson.tables[step.table], step.ends)) : label_of(solution.back());
        item.add(AnswerPart::strong,
                 as_sentences({lays ? say("The framed tile.") : "", lays && !asks_for_figures(lesson) ? "" : deed}));
        add_other_solutions(item, lesson, step);
        for (const LessonStep::Reply& reply : step.replies)
            if (std::ranges::count(slips, reply.text, &SheetItem::Passage::text) == 0)
                slips.push_back({AnswerPart::slip, reply.text});
    }
    for (const LessonStep::Choice& choice : step.choices) {
        if (choice.reply.empty())
            item.add(AnswerPart::strong, choice.label);
        else
            slips.push_back({AnswerPart::slip, choice.reply, choice.label});
    }
    item.add(AnswerPart::text, step.done);
    add_step_sums(item, lesson.tables[step.table], step);
    add_slips(item, std::move(slips));
}

void add_quiz_answer(SheetItem& item, const QuizQuestion& question) {
    item.add(AnswerPart::strong, answer_of(question));
    const State scored = question.state_as_scored();
    for (const Spotlight& step : working_of(question, Tableau(scored, question.players())))
        add_sums(item, step.explanation);
    Diagram& diagram = item.diagram.emplace(scored, question.players());
    if (question.awards.size() == 1) diagram.light(question.awards.front());

    Slips slips;
    std::vector seen{question.answer};
    QuizQuestion mistaken = question;
    for (std::size_t kind = 0; kind < miscount_kinds && slips.size() < most_slips; ++kind) {
        mistaken.answer = answer_with(static_cast<Miscount>(kind), question);
        if (std::ranges::count(seen, mistaken.answer) > 0) continue;
        seen.push_back(mistaken.answer);
        slips.push_back({AnswerPart::slip, guess_at(static_cast<Miscount>(kind)), answer_of(mistaken)});
    }
    add_slips(item, std::move(slips));
}

}  // namespace

SheetItem answer_item_for(const Assignment& assignment, const SheetEntry& entry) {
    if (entry.number.empty()) return sheet_item_for(assignment, entry);
    SheetItem item{.number = entry.number};
    if (const Lesson* lesson = assignment.lesson())
        add_step_answer(item, *lesson, lesson->steps[entry.step]);
    else
        add_quiz_answer(item, (*assignment.quiz())[entry.step]);
    return item;
}

}  // namespace bastide::ui
