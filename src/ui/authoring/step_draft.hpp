// One step of a lesson under edit, as a teacher sees it.
#pragma once

#include "ui/learn/lesson.hpp"

namespace bastide::ui {

struct Sentence {
    std::string written;    ///< With its numbers in braces. A wording of Bastide's is here too.
    std::string reads;      ///< With the numbers filled in.
    bool is_stock = false;  ///< Bastide worded it. Emptying a sentence brings that wording back.
    friend bool operator==(const Sentence&, const Sentence&) = default;
};

/// Which of a step's sentences.
struct SentenceSlot {
    enum class Part : std::uint8_t {
        text,
        done,
        answer,
        wrong,        ///< A question's wrong answer.
        reply,        ///< To a wrong answer, or to one of a task's wrong moves.
        other_reply,  ///< To any other wrong move.
    };
    Part part = Part::text;
    std::size_t number = 0;  ///< Among `StepDraft::wrongs`.
};

struct StepFault {
    enum class Part : std::uint8_t { position, solution, text, answers, other };
    Part part = Part::other;
    std::string words;
    friend bool operator==(const StepFault&, const StepFault&) = default;
};

struct StepDraft {
    enum class Kind : std::uint8_t {
        show,
        scores,  ///< "Who scores what?": a question that the engine answers afresh for each position.
        question,
        task,  ///< A puzzle is one, once it has been taken in.
        game,
    };
    /// One move that was played, or conditions that were written by hand.
    struct Moves {
        Pattern pattern;
        std::string unreadable;    ///< The conditions as they are written, if they have a fault.
        std::vector<Move> played;  ///< Empty for conditions, and for a move that the table no longer allows.
    };
    struct Wrong {
        Sentence answer;  ///< In a question.
        Moves moves;      ///< In a task.
        Sentence reply;
    };

    Game table;  ///< As the learner finds it, with a task's tile in hand. A solution is played on this.
    Kind kind = Kind::show;
    /// The same, bare, for the workbench. Where a position cannot hold it (in the dragon's walk, after the end), this
    /// is the last one that could, and `lead_in` goes on from it.
    Record position;
    std::vector<Move> lead_in;

    Sentence text;
    Sentence done;
    Sentence answer;
    std::vector<Wrong> wrongs;
    Sentence other_reply;

    std::vector<Move> solution;   ///< Empty until it is played, and while the table does not allow it.
    std::vector<Moves> accepted;  ///< Besides the solution.
    std::vector<Cell> marks;
    std::optional<Spot> shown;  ///< On the table after the solution.
    bool lists_bag = false;
    std::vector<std::string> kept_lines;  ///< Comments and whatever else only the file shows, as they stand there.

    std::vector<StepFault> faults;     ///< With any of these the lesson does not open.
    std::vector<StepFault> reminders;  ///< It opens, but is hardly what was meant.
    bool can_set_faults_aside = false;
    bool lacks_answer = false;         ///< It opens, but must not reach a class. A reminder says so.
    bool has_unchecked_words = false;  ///< They were written for another position.
};

}  // namespace bastide::ui
