// A class's hand-ins, marked: pupils by questions.
#pragma once

#include "ui/classwork/hand_in.hpp"
#include "ui/classwork/marks.hpp"

namespace bastide::ui {

/// An `allowed` answer is wrong by the lesson or the rules, but the teacher counts it as right.
enum class Marked : std::uint8_t { right, allowed, wrong, blank };

struct PupilRow {
    std::string code;
    std::string name;  ///< The second of one name is "Ada (2)".
    std::vector<Attempt> attempts;
    std::vector<Marked> marks;
    int right = 0;
};

/// One answer, and all that come to the same.
struct GivenAnswer {
    Attempt attempt;
    int count = 0;
    bool is_right = false;    ///< By the lesson or the rules.
    bool is_allowed = false;  ///< It is not, but the teacher counts it so.

    Marked mark() const { return is_right ? Marked::right : is_allowed ? Marked::allowed : Marked::wrong; }
};

struct QuestionTally {
    int right = 0;
    int wrong = 0;
    std::vector<GivenAnswer> answers;  ///< The commonest first.
};

struct ClassTable {
    std::vector<PupilRow> pupils;
    std::vector<QuestionTally> questions;
    /// The one with the most wrong answers. Those who never reached a question say nothing of how hard it is.
    std::optional<std::size_t> hardest;
};

/// By name. Codes that are not for this assignment are left out. `allowed` is as a `ClassRecord` has it.
ClassTable class_table_of(const Assignment& assignment, std::span<const std::string> codes,
                          std::span<const std::string> allowed = {});
/// Adds an answer to those that are counted as right, or takes it from them if it is there.
void toggle_allowed(std::vector<std::string>& allowed, const Assignment& assignment, std::size_t question,
                    const Attempt& attempt);
/// For presenting: a lesson that takes for right all that its table counts so. A quiz stays as it is.
Assignment as_marked(Assignment assignment, const ClassTable& table);
/// With numbers for names, and in an order that tells nothing of them.
ClassTable without_names(ClassTable table);

/// Its words and its separator are those of the language being spoken.
std::string csv_of(const Assignment& assignment, const ClassTable& table);

}  // namespace bastide::ui
