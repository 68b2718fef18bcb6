#include "ui/classwork/marks.hpp"

#include "rules/turn.hpp"
#include "ui/learn/offered_figures.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

bool is_decision_like(std::span<const Move> moves, std::span<const Move> solution, State state) {
    if (moves.size() != solution.size() || moves.back().kind == MoveKind::place) return false;
    if (moves.size() == 2 && moves[0].kind != MoveKind::place) return false;
    for (const Move& move : moves) {
        const bool is_other_tile = move.draws() && (!solution[0].draws() || move.tile != solution[0].tile);
        if (is_other_tile || move.kind == MoveKind::end || move.kind == MoveKind::leave || refusal_of(state, move))
            return false;
        play(state, move);
    }
    return true;
}

bool names_a_space(const Move& move) {
    using enum MoveKind;
    return move.through_portal || Set{place, princess, fairy, dragon, deploy, score}.has(move.kind);
}

std::string move_in_words(const Asked& asked, const Move& move) {
    if (!names_a_space(move)) return label_of(move);
    const std::string space = asked.name_of_space(move.cell);
    if (move.kind != MoveKind::place) return labelled(label_of(move), space);
    const std::size_t quarter_turns = index(move.rotation) % design_of(move.tile).distinct_rotations;
    return quarter_turns == 0
               ? say("Tile on {space}", {{"space", space}})
               : say("Tile on {space}, turned by {degrees}°", {{"space", space}, {"degrees", 90 * quarter_turns}});
}

}  // namespace

Asked::Asked(const Assignment& assignment, std::size_t question) : lesson_(assignment.lesson()) {
    if (lesson_ != nullptr)
        step_ = &lesson_->steps[question_steps(*lesson_).at(question)];
    else
        quiz_ = &assignment.quiz()->at(question);
}

const State& Asked::state() const {
    return quiz_ != nullptr ? quiz_->state() : lesson_->tables[step_->table].state(step_->waits);
}

const std::vector<Player>& Asked::players() const {
    return quiz_ != nullptr ? quiz_->players() : lesson_->tables[step_->table].players();
}

bool Asked::is_answered_by(const Attempt& attempt) const {
    if (const auto* picked = std::get_if<Picked>(&attempt))
        return step_ != nullptr && picked->choice < step_->choices.size();
    if (const auto* played = std::get_if<Played>(&attempt))
        return is_task() && is_decision_like(played->moves, solution(), state());
    const auto* scores = std::get_if<Scores>(&attempt);
    return scores != nullptr && quiz_ != nullptr && std::ranges::min(*scores) >= 0 &&
           (*scores == quiz_->answer || std::ranges::max(*scores) <= most_points_handed_in);
}

Attempt Asked::right_attempt() const {
    if (quiz_ != nullptr) return quiz_->answer;
    if (is_task()) return Played{{solution().begin(), solution().end()}};
    const auto right = std::ranges::find(step_->choices, std::size_t{0}, &LessonStep::Choice::written);
    return Picked{static_cast<std::size_t>(right - step_->choices.begin())};
}

std::vector<Played> Asked::right_moves() const {
    std::vector<Played> right;
    if (!is_task()) return right;
    const bool with_figures = offers_figures(*lesson_);
    for (std::vector<Move>& moves : decisions_in(lesson_->tables[step_->table].up_to(step_->waits))) {
        if (!with_figures && moves.size() == 2 && moves.back().kind != MoveKind::pass) continue;
        if (Played played{std::move(moves)}; is_answered_by(played) && is_right(played))
            right.push_back(std::move(played));
    }
    return right;
}

bool Asked::is_right(const Attempt& attempt) const {
    const auto* played = std::get_if<Played>(&attempt);
    return played != nullptr ? !objection_to(*step_, state(), played->moves) : attempt == right_attempt();
}

bool Asked::is_same(const Attempt& one, const Attempt& other) const {
    if (one == other) return true;
    if (!is_any<Played>(one) || !is_any<Played>(other)) return false;
    return matches(pattern_of(std::get<Played>(one)), state(), std::get<Played>(other).moves);
}

std::string Asked::wording() const {
    return quiz_ != nullptr ? as_sentences({story_of(*quiz_), say("Who scores how much?")}) : step_->text;
}

std::string Asked::name_of_space(Cell cell) const {
    int column = 0, row = 1;
    for (const Tile& tile : state().board.tiles()) {
        column = std::max(column, cell.x - tile.cell.x + 1);
        row = std::max(row, cell.y - tile.cell.y + 2);
    }
    return letter_for(static_cast<std::size_t>(column)) + std::to_string(row);
}

std::string Asked::words_for(const Attempt& attempt) const {
    std::vector<std::string> parts;
    if (const auto* picked = std::get_if<Picked>(&attempt)) return step_->choices[picked->choice].label;
    if (const auto* played = std::get_if<Played>(&attempt)) {
        for (const Move& move : played->moves) parts.push_back(move_in_words(*this, move));
        const Seat seat = state().turn.to_move;
        if (const int gain = state_after(state(), played->moves).scores[seat] - state().scores[seat]; gain > 0)
            parts.push_back(say_count("It scores {count} point", "It scores {count} points", gain));
        return as_sentences(parts);
    }
    const auto* scores = std::get_if<Scores>(&attempt);
    if (scores == nullptr) return say("Not answered");
    for (const Player& player : players())
        parts.push_back(say("{name} {number}", {{"name", name_of(player)}, {"number", (*scores)[parts.size()]}}));
    return joined(parts);
}

std::string Asked::slip_behind(const Attempt& attempt) const {
    if (is_any<NoAnswer>(attempt) || is_right(attempt)) return {};
    if (const auto* picked = std::get_if<Picked>(&attempt)) return step_->choices[picked->choice].reply;
    if (const auto* played = std::get_if<Played>(&attempt)) {
        for (const LessonStep::Reply& reply : step_->replies)
            if (matches(reply.pattern, state(), played->moves)) return reply.text;
        return {};
    }
    const std::optional<Miscount> miscount = miscount_behind(std::get<Scores>(attempt), *quiz_);
    return miscount ? guess_at(*miscount) : "";
}

Pattern pattern_of(const Played& played) {
    Pattern pattern;
    for (const Move& move : played.moves) pattern.push_back({.move = move});
    return pattern;
}

std::vector<Cell> spaces_in(const Attempt& attempt) {
    std::vector<Cell> spaces;
    if (const auto* played = std::get_if<Played>(&attempt))
        for (const Move& move : played->moves)
            if (names_a_space(move)) spaces.push_back(move.cell);
    return spaces;
}

bool is_right(const Assignment& assignment, std::size_t question, const Attempt& attempt) {
    const Asked asked(assignment, question);
    return asked.is_answered_by(attempt) && asked.is_right(attempt);
}

}  // namespace bastide::ui
