// One step of a manuscript with its table, if it has one of its own: their lines, and how they read.
#pragma once

#include <memory>

#include "ui/authoring/who_scores.hpp"

namespace bastide::ui::authoring {

struct TableAt {
    Game game;
    Set<Premise> doubts;  ///< With any, an earlier fault has left it other than its author meant.
};

struct TableReading {
    TableAt laid;
    std::vector<BadLesson> faults;
    int version = 1;  ///< The lowest that has all its keys.
};
TableReading read_table(const Stanza& table);

struct StepReading {
    TableAt start;
    TableAt end;
    LessonStep step;  ///< Its moments are those of `end`.
    StepDraft draft;
    std::size_t position_moment = 0;  ///< That of the draft's `position`.
    std::optional<ScoresWording> scores;
    std::set<std::size_t> places_to_set_aside;
    bool has_faulty_play = false;
    int version = 1;

    bool is_sound() const { return draft.faults.empty(); }
};

struct Leaf {
    std::vector<Stanza> spare_tables;  ///< Those before it that no step uses.
    Stanza table;                      ///< Empty if it goes on from the step before.
    Stanza step;
    std::shared_ptr<const TableReading> table_reading;  ///< Null until it is read, and again once it has changed.
    /// Until the pages are settled, that from before the edit. Null only for a new step.
    std::shared_ptr<const StepReading> reading;
    bool is_edited = true;
    bool is_reseated = false;  ///< It has a new table, on which it must read as it did.
};

/// Stands above a step until its words are confirmed. As a comment, it suits every version of the format.
inline constexpr std::string_view unchecked_comment = "# The position has changed: check the words.";
inline bool is_unchecked_comment(const Line& line) { return line.text == unchecked_comment; }

/// This and `read_table` throw `LessonAbandoned` at more faults than can be listed.
StepReading read_step(const Leaf& leaf, const TableAt& start);

/// The places of the lines behind a draft's `wrongs`, and behind its `accepted`.
std::vector<std::size_t> places_of_wrongs(const Stanza& step, LessonStep::Kind kind);
std::vector<std::size_t> places_of_accepted(const Stanza& step);
/// Of a task's reply to any other move.
std::optional<std::size_t> place_of_other_reply(const Stanza& step);

/// None if they have a fault.
std::optional<Pattern> pattern_in(const std::string& conditions, const Game& table);
/// The conditions for a task's tile on that space, with the solution's meeple move if it can be made there.
std::string like_solution_at(const StepDraft& draft, Cell cell);
/// Those for the other ways to score the same on the solution's space. Empty if there are none, or any doubt.
std::string same_result_as(const Game& table, std::span<const Move> solution);

/// Whether the step has such a number as "red" or "fit 1,0".
bool is_number_of(const StepReading& reading, const std::string& between_braces);
/// Why these moves cannot be made one after another, if they can't.
std::optional<Refusal> first_refusal(State state, std::span<const Move> moves);
/// A step's faults and reminders, in a teacher's words.
void tell_faults(StepReading& reading, const Leaf& leaf, const std::vector<BadLesson>& faults);

}  // namespace bastide::ui::authoring
