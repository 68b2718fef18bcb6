// Judging a first try at a question, and telling of it.
#pragma once

#include "ui/classwork/assignment.hpp"
#include "ui/learn/attempt.hpp"

namespace bastide::ui {

inline constexpr int most_points_handed_in = 999;

/// One question of an assignment, of whichever kind. The assignment must outlive it.
class Asked {
public:
    /// `question` counts from 0.
    Asked(const Assignment& assignment, std::size_t question);

    /// It has one of these two.
    const QuizQuestion* quiz() const { return quiz_; }
    const LessonStep* step() const { return step_; }
    bool is_task() const { return step_ != nullptr && step_->kind == LessonStep::Kind::task; }
    /// Of a task.
    std::span<const Move> solution() const { return lesson_->solution(*step_); }
    /// The table as the pupil is asked about it.
    const State& state() const;
    const std::vector<Player>& players() const;

    /// Whether a pupil could have given it: it is of the right kind, and a move is legal. All below need that, or
    /// `NoAnswer`.
    bool is_answered_by(const Attempt& attempt) const;
    Attempt right_attempt() const;
    /// Every decision that a task accepts, of those that a pupil is offered. None for any other question.
    std::vector<Played> right_moves() const;
    bool is_right(const Attempt& attempt) const;
    /// Two moves may come to the same.
    bool is_same(const Attempt& one, const Attempt& other) const;

    std::string wording() const;
    /// "B3", as in a spreadsheet. Column A and row 1 are the empty ones to the left of the tiles and above them.
    std::string name_of_space(Cell cell) const;
    /// "Red 8, Blue 0".
    std::string words_for(const Attempt& attempt) const;
    /// What a pupil is told of a wrong one: the engine's guess, or the lesson's reply. Empty if nothing is known.
    std::string slip_behind(const Attempt& attempt) const;

private:
    const QuizQuestion* quiz_ = nullptr;
    const Lesson* lesson_ = nullptr;
    const LessonStep* step_ = nullptr;
};

/// Holds for this decision, and for any that comes to the same.
Pattern pattern_of(const Played& played);
/// The spaces that an attempt's words name.
std::vector<Cell> spaces_in(const Attempt& attempt);

/// For any attempt at all.
bool is_right(const Assignment& assignment, std::size_t question, const Attempt& attempt);

}  // namespace bastide::ui
