// A task's moves: its solution, the others that are right, and wrong ones that have a reply.
#include "rules/state.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

std::optional<std::string> why_no_decision(const StepDraft& draft, std::span<const Move> moves) {
    if (draft.kind != StepDraft::Kind::task) return say("Only a task has moves to find.");
    if (moves.empty() || moves.size() != (moves[0].kind == MoveKind::place ? 2 : 1) || moves[0].kind == MoveKind::end ||
        moves[0].kind == MoveKind::leave)
        return say("A task is one decision: a tile with its meeple move, or one other move.");
    const auto refusal = first_refusal(draft.table.state(), moves);
    return refusal ? std::optional(describe(*refusal, draft.table.players(), Voice::table)) : std::nullopt;
}

std::optional<std::string> why_no_other_move(const StepReading& was, std::span<const Move> moves) {
    if (auto why = why_no_decision(was.draft, moves)) return why;
    const std::vector<Move>& solution = was.draft.solution;
    if (solution.empty()) return say("Play the solution first.");
    if (solution.front().draws() && moves.front().tile != solution.front().tile)
        return say("That is not the tile of the solution, which is the one that the learner holds.");
    if (!objection_to(was.step, was.draft.table.state(), moves)) return say("That move already counts as right.");
    return std::nullopt;
}

bool meets(const std::string& conditions, const Game& table, std::span<const Move> moves) {
    const auto pattern = pattern_in(conditions, table);
    return pattern && matches(*pattern, table.state(), moves);
}

// A line that only repeats the solution.
void drop_repeats(Stanza& step) {
    const std::vector<std::size_t> others = places_of_accepted(step);
    for (std::vector<std::size_t> all = step.places("accept"); !all.empty(); all.pop_back())
        if (std::ranges::count(others, all.back()) == 0) step.erase(all.back());
}

// The first `accept` describes the solution too.
void lead_with_solution(Stanza& step, const Game& table, std::span<const Move> solution) {
    const auto first = step.place("accept");
    if (first && !solution.empty() && !meets(step.at(*first).value, table, solution))
        step.insert(*first, "accept", step.value("solution"));
}

// The solution's own line leads, so that no later position makes a fault of these conditions.
void accept_conditions(Stanza& step, const std::string& conditions) {
    if (!step.place("accept")) step.add("accept", step.value("solution"));
    step.add("accept", conditions);
}

// Those that are the same conditions, or those and more.
void drop_narrower(Stanza& step, const std::string& conditions) {
    for (std::vector<std::size_t> all = step.places("accept"); !all.empty(); all.pop_back())
        if ((step.at(all.back()).value + ';').starts_with(conditions + ';')) step.erase(all.back());
}

}  // namespace
}  // namespace authoring

Edited Manuscript::with_solution(std::size_t step, std::span<const Move> moves) const {
    const StepDraft& draft = this->step(step);
    if (auto why = authoring::why_no_decision(draft, moves)) return *why;
    if (std::ranges::equal(moves, draft.solution)) return *this;
    Pages pages = *pages_;
    authoring::Leaf& leaf = pages.edit(step);
    authoring::drop_repeats(leaf.step);
    if (const std::string old = authoring::same_result_as(draft.table, draft.solution); !old.empty())
        authoring::drop_narrower(leaf.step, old);
    leaf.step.put("solution", authoring::written_moves(moves));
    authoring::drop_repeats(leaf.step);
    authoring::lead_with_solution(leaf.step, draft.table, moves);
    // An outline on the old solution's tile has nothing left to stand on.
    if (draft.shown && draft.table.state().board.at(draft.shown->cell) == nullptr &&
        (draft.solution.empty() || draft.solution.front() != moves.front()))
        leaf.step.put("show", "");
    Edited solved = bound(authoring::settled(std::move(pages), authoring::Change::in_place));
    if (!solved) return solved;
    // Only now is the solution's tile in hand.
    const std::string alike = authoring::same_result_as(solved->step(step).table, solved->step(step).solution);
    return alike.empty() ? solved : solved->with_offer_accepted(step, {.conditions = {alike}});
}

Edited Manuscript::with_space_accepted(std::size_t step, Cell space) const {
    if (this->step(step).solution.empty()) return say("Play the solution first.");
    return with_offer_accepted(step, {.conditions = {authoring::like_solution_at(this->step(step), space)}});
}

Edited Manuscript::with_offer_accepted(std::size_t step, const TaskSurvey::Offer& offer) const {
    const StepDraft& draft = this->step(step);
    if (draft.solution.empty()) return say("Play the solution first.");
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    for (const std::string& conditions : offer.conditions) {
        authoring::drop_narrower(stanza, conditions);
        authoring::accept_conditions(stanza, conditions);
    }
    authoring::lead_with_solution(stanza, draft.table, draft.solution);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_accepted(std::size_t step, std::span<const Move> moves) const {
    const authoring::StepReading& was = pages_->reading(step);
    if (auto why = authoring::why_no_other_move(was, moves)) return *why;
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    stanza.add("accept", authoring::written_moves(moves));
    authoring::lead_with_solution(stanza, was.draft.table, was.draft.solution);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::without_accepted(std::size_t step, std::size_t number) const {
    const StepDraft& draft = this->step(step);
    if (number >= draft.accepted.size()) return *this;
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    stanza.erase(authoring::places_of_accepted(stanza)[number]);
    if (draft.accepted.size() == 1) authoring::drop_repeats(stanza);
    authoring::lead_with_solution(stanza, draft.table, draft.solution);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_wrong_move(std::size_t step, std::span<const Move> moves) const {
    const authoring::StepReading& was = pages_->reading(step);
    if (auto why = authoring::why_no_other_move(was, moves)) return *why;
    const auto is_it = [&](const StepDraft::Wrong& wrong) {
        return !wrong.moves.played.empty() &&
               authoring::meets(authoring::written_moves(wrong.moves.played), was.draft.table, moves);
    };
    if (std::ranges::any_of(was.draft.wrongs, is_it)) return say("That move already has a reply.");
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    const std::string value = authoring::WrongLine{authoring::written_moves(moves), usual_reply()}.value();
    // The first reply that fits is given.
    const std::vector<std::size_t> places = stanza.places("wrong");
    const auto rival = std::ranges::find_if(places, [&](std::size_t place) {
        return authoring::meets(authoring::WrongLine::in(stanza.at(place).value, was.step.kind).first, was.draft.table,
                                moves);
    });
    rival == places.end() ? stanza.add("wrong", value) : stanza.insert(*rival, "wrong", value);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

}  // namespace bastide::ui
