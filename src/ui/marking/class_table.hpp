// A class's hand-ins, marked: pupils by questions.
#pragma once

#include "ui/classwork/hand_in.hpp"
#include "ui/classwork/marks.hpp"

namespace bastide::ui {

enum class Marked : std::uint8_t { right, wrong, blank };

struct PupilRow {
    std::string code;
    std::string name;  ///< The second of one name is "Ada (2)".
    std::vector<Attempt> attempts;
    std::vector<Marked> marks;
    int right = 0;
};

struct QuestionTally {
    int right = 0;
    int wrong = 0;
    /// Of wrong answers that are as common, one whose slip is known.
    Attempt commonest_wrong;
    int commonest_count = 0;
};

struct ClassTable {
    std::vector<PupilRow> pupils;
    std::vector<QuestionTally> questions;
    /// The one with the most wrong answers. Those who never reached a question say nothing of how hard it is.
    std::optional<std::size_t> hardest;
};

/// By name. Codes that are not for this assignment are left out.
ClassTable class_table_of(const Assignment& assignment, std::span<const std::string> codes);
/// With numbers for names, and in an order that tells nothing of them.
ClassTable without_names(ClassTable table);

/// Its words and its separator are those of the language being spoken.
std::string csv_of(const Assignment& assignment, const ClassTable& table);

}  // namespace bastide::ui
