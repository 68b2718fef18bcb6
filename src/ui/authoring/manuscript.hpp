// A lesson under edit. Its text is the truth: an edit rewrites only the lines that it must, and leaves every other
// step showing and asking what it did.
#pragma once

#include <memory>

#include "ai/puzzles/puzzle.hpp"
#include "ui/authoring/step_draft.hpp"
#include "ui/authoring/task_survey.hpp"

namespace bastide::ui {

class Manuscript;
/// Or why not, in a sentence for the teacher.
using Edited = Result<Manuscript, std::string>;

/// For the fields, in code points. A sentence is refused only once its line in the file is too long.
inline constexpr std::size_t most_sentence_length = 800;
inline constexpr std::size_t most_answer_length = 120;
inline constexpr std::size_t most_wrong_answers = 3;

/// A value, whose copies share all that they can. A step's number must be one that it has.
class Manuscript {
public:
    /// With no step yet.
    Manuscript();
    /// Faults are no reason to refuse. Being no lesson, a newer one, not UTF-8 or past a limit is.
    static Edited open(std::string_view text);
    /// One of ours, in the language being spoken. Any other stays as it is.
    Manuscript translated() const;

    std::string text() const;
    Sentence title() const;
    std::size_t size() const;
    const StepDraft& step(std::size_t number) const;
    /// Worked out afresh. Empty unless the step is a task.
    TaskSurvey task_survey(std::size_t step) const;
    /// Where a step leaves the table, as a bare position.
    Record position_after(std::size_t step) const;
    /// Those that belong to no step.
    std::vector<std::string> faults() const;
    bool is_sound() const;
    /// To hand out or print. The error names the first step at fault.
    Result<Lesson, std::string> lesson() const;
    /// To try at any moment: only the steps without a fault, if there are any.
    std::optional<Lesson> rehearsal() const;
    /// Where a step is in that, or else the next that is, or the last.
    std::size_t place_in_rehearsal(std::size_t step) const;

    /// Line breaks and runs of spaces become one space, so a field must keep its own text while it is typed in.
    Edited with_title(std::string_view typed) const;
    /// Likewise. Braces are text unless they hold a number that this step has, such as {red}.
    Edited with_sentence(std::size_t step, SentenceSlot slot, std::string_view typed) const;
    /// The teacher has found that they fit its new position.
    Edited with_words_checked(std::size_t step) const;

    /// At a place from 0 to `size`. Without a position it has the one that the step before leaves, or the start tile.
    Edited with_step(std::size_t at, StepDraft::Kind kind, const std::optional<Record>& position = {}) const;
    Edited with_puzzle(std::size_t at, const ai::Puzzle& puzzle) const;
    /// `to` is its number afterwards.
    Edited with_step_moved(std::size_t from, std::size_t to) const;
    /// The copy follows it.
    Edited with_step_copied(std::size_t step) const;
    Edited without_step(std::size_t step) const;

    /// A solution that it does not allow stays in the text, as a fault, and is back when it fits again.
    Edited with_position(std::size_t step, const Record& position) const;
    Edited with_marks(std::size_t step, std::span<const Cell> marks) const;
    Edited with_shown(std::size_t step, std::optional<Spot> shown) const;
    Edited with_bag_listed(std::size_t step, bool is_listed) const;

    /// Each of these takes one decision on the step's `table`: a tile with its figure move, or one other move.
    Edited with_solution(std::size_t step, std::span<const Move> moves) const;
    Edited with_accepted(std::size_t step, std::span<const Move> moves) const;
    /// So that it can have a reply of its own.
    Edited with_wrong_move(std::size_t step, std::span<const Move> moves) const;
    /// With the solution's meeple move, if that can be made there.
    Edited with_space_accepted(std::size_t step, Cell space) const;
    Edited with_offer_accepted(std::size_t step, const TaskSurvey::Offer& offer) const;
    Edited without_accepted(std::size_t step, std::size_t number) const;

    /// One more, last, for a question.
    Edited with_wrong_answer(std::size_t step) const;
    /// A wrong answer, or a task's wrong move.
    Edited without_wrong(std::size_t step, std::size_t number) const;

    /// The way out of faults in lines that only the file shows: they become comments, unless they can be mended.
    /// With no step, those of `faults`.
    Edited with_faults_set_aside(std::optional<std::size_t> step) const;

    friend bool operator==(const Manuscript& one, const Manuscript& other) { return one.text() == other.text(); }

    struct Pages;

private:
    explicit Manuscript(std::shared_ptr<const Pages> pages) : pages_(std::move(pages)) {}
    static Edited bound(Result<Pages, std::string> pages);

    std::shared_ptr<const Pages> pages_;
};

/// What a lesson cannot hold of a position, in a sentence for the teacher: goods, say. Names give way to colours.
std::optional<std::string> why_no_lesson_holds(const Record& position);
/// Without any of that.
Record fit_for_a_lesson(Record position);

}  // namespace bastide::ui
