// A question as the teacher gets it: the answer, its sum, and the likely slips.
#include "record/text.hpp"
#include "rules/turn.hpp"
#include "ui/learn/task_answers.hpp"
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

void add_slips(SheetItem& item, Slips slips, std::string heading) {
    if (slips.empty()) return;
    item.add(AnswerPart::note, std::move(heading));
    slips.resize(std::min(slips.size(), most_slips));
    std::ranges::move(slips, std::back_inserter(item.passages));
}

// Of what the solution scores; if that is nothing, of the feature that the step shows.
void add_step_sums(SheetItem& item, const Lesson& lesson, const LessonStep& step) {
    const Game& table = lesson.tables[step.table];
    bool has_scored = false;
    for (std::size_t moment = step.waits + 1; moment <= step.ends; ++moment) {
        const std::vector<Award>& awards = table.events(moment).awards;
        has_scored = has_scored || !awards.empty();
        for (const Award& award : awards) add_sums(item, explain(award, table.players(), table.rules(), awards));
    }
    const State& state = table.state(step.ends);
    if (const std::optional<Spot> spot = spot_shown(step, state); spot && !has_scored) {
        Explanation shown = explain(appraise(state, *spot), table.players(), state);
        keep_final_sum(shown, lesson, step);
        add_sums(item, shown);
    }
}

// One who marks on paper must know that a pupil's other move may be right as well.
void add_other_solutions(SheetItem& item, const Lesson& lesson, const LessonStep& task, const OtherSolutions& others) {
    for (Cell cell : others.elsewhere) item.diagram->add_tick(cell);
    if (others.has_other_turn) item.add(AnswerPart::note, say("The tile may also be turned another way."));
    if (others.has_other_choice && asks_for_figures(lesson))
        item.add(AnswerPart::note, lesson.solution(task).front().kind == MoveKind::place
                                       ? say("Another meeple move is right too.")
                                       : say("This is not the only right move here."));
    if (!others.elsewhere.empty())
        item.add(AnswerPart::note, say("A right move can also be made on each ticked square."));
}

// The first space, apart from those `taken`, where a tile gets that reply.
std::optional<Cell> space_of_slip(const Game& before, const LessonStep& task, const LessonStep::Reply& reply,
                                  std::span<const Cell> taken) {
    if (reply.pattern.empty()) return std::nullopt;
    for (const std::vector<Move>& moves : decisions_in(before))
        if (moves.front().kind == MoveKind::place && std::ranges::count(taken, moves.front().cell) == 0 &&
            matches(reply.pattern, before.state(), moves) && objection_to(task, before.state(), moves) == reply.text)
            return moves.front().cell;
    return std::nullopt;
}

// Each that belongs to a wrong space gets a letter, which stands on that space in the picture.
Slips task_slips(Diagram& diagram, const Lesson& lesson, const LessonStep& task, std::vector<Cell> taken) {
    const Game before = lesson.tables[task.table].up_to(task.waits);
    taken.push_back(lesson.solution(task).front().cell);
    Slips slips;
    for (std::size_t letters = 0; const LessonStep::Reply& reply : task.replies) {
        const std::string hint = without_verdict(reply.text);
        if (hint.empty() || slips.size() == most_slips ||
            std::ranges::count(slips, hint, &SheetItem::Passage::text) > 0)
            continue;
        slips.push_back({AnswerPart::slip, hint});
        if (const std::optional<Cell> space = space_of_slip(before, task, reply, taken)) {
            slips.back().mistake = folded(letter_for(letters++));  // a capital is a player's
            diagram.add_letter(*space, slips.back().mistake);
            taken.push_back(*space);
        }
    }
    return slips;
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
    for (Cell cell : step.listed_space ? std::vector{*step.listed_space} : step.marks) diagram.add_star(cell);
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
        const OtherSolutions others = other_solutions(lesson, step);
        add_other_solutions(item, lesson, step, others);
        slips = task_slips(*item.diagram, lesson, step, others.elsewhere);
    }
    for (const LessonStep::Choice& choice : step.choices) {
        if (choice.reply.empty())
            item.add(AnswerPart::strong, choice.label);
        else if (std::string why = without_verdict(choice.reply); !why.empty())
            slips.push_back({AnswerPart::slip, std::move(why), choice.label});
    }
    item.add(AnswerPart::text, without_verdict(step.done));
    add_step_sums(item, lesson, step);
    add_slips(item, std::move(slips),
              step.kind == LessonStep::Kind::task ? say("Hints for a wrong move:") : say("Likely slips:"));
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
    add_slips(item, std::move(slips), say("Likely slips:"));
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
