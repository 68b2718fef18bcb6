// A lesson, read from the plain text that docs/lessons.md describes. Reading plays it through, so a lesson that
// opens has only legal moves and the engine's numbers.
#pragma once

#include "ui/input.hpp"
#include "ui/learn/pattern.hpp"

namespace bastide::ui {

struct LessonStep {
    enum class Kind : std::uint8_t { say, task, ask, game };
    struct Reply {
        Pattern pattern;
        std::string text;
    };
    struct Choice {
        std::string label;
        std::string reply;  ///< Empty for the right one.
        /// Its place in the file, which is the same in every language: 0 for the answer, then each wrong one.
        std::size_t written = 0;
    };

    Kind kind = Kind::say;
    std::size_t table = 0;  ///< Among the lesson's.
    // Moments of that table: before the moves that open the step, after them, and after its solution.
    std::size_t begins = 0;
    std::size_t waits = 0;
    std::size_t ends = 0;
    bool walks_final_scoring = false;  ///< Once its opening moves have ended the game.
    bool keeps_table = false;          ///< A short form's closing words: the table stays as the learner left it.

    std::string text;
    std::string done;
    std::vector<Pattern> accepted;  ///< The solution comes last.
    std::vector<Reply> replies;     ///< To wrong moves; the first that matches is given.
    std::vector<Choice> choices;
    std::vector<Cell> marks;
    std::optional<Spot> shown;         ///< Explained once the step is done.
    bool lists_bag = false;            ///< The sheet shows the tiles left.
    std::optional<Cell> listed_space;  ///< Once the step is done, the sheet shows the tiles left that fit it.

    bool is_question() const { return kind == Kind::ask || kind == Kind::task; }
};

struct Lesson {
    std::string title;
    std::string summary;
    std::string chapter;
    std::vector<Game> tables;  ///< Each played to the end of its last step.
    std::vector<LessonStep> steps;
    std::string text;  ///< Of its file.
    bool has_short_form = false;

    /// Of a step that is a question, from 1: the same on a slide, on paper and in the class's table.
    std::ptrdiff_t question_number(std::size_t step) const {
        return std::ranges::count_if(std::span(steps).first(step + 1), &LessonStep::is_question);
    }
    std::span<const Move> moves(const LessonStep& step, std::size_t from, std::size_t to) const {
        return std::span(tables[step.table].record().moves).subspan(from, to - from);
    }
    std::span<const Move> opening(const LessonStep& step) const { return moves(step, step.begins, step.waits); }
    std::span<const Move> solution(const LessonStep& step) const { return moves(step, step.waits, step.ends); }
};

/// Whether a file is meant as a lesson, sound or not: by its name or its first words after any comments.
bool is_lesson(const FileText& file);
/// Only the course's lessons are in the catalogues. A teacher's own is shown as it was written.
enum class Prose : std::uint8_t { as_written, translated };
std::string worded(const std::string& text, Prose prose);
/// The short form, for children, has only the steps with `short` lines, and takes their wording.
enum class LessonForm : std::uint8_t { full, short_form };

/// The error has a line for every fault, in a teacher's words and with its line in the file.
Result<Lesson, std::string> read_lesson(std::string_view text, Prose prose = Prose::as_written,
                                        LessonForm form = LessonForm::full);

struct LessonHeading {
    std::string title;
    std::string summary;
    std::string chapter;
};
/// Translated, and without playing a move.
LessonHeading heading_of_our_lesson(std::string_view text, LessonForm form);

/// Why these moves are not what a task asks for; nothing if they are.
std::optional<std::string> objection_to(const LessonStep& task, const State& before, std::span<const Move> moves);

}  // namespace bastide::ui
