// One thing to answer: a question of the quiz, a puzzle, or a moment of one's own game.
#pragma once

#include "record/grade.hpp"
#include "ui/progress/subject.hpp"

namespace bastide::ui {

/// So that what comes back must be worked out again, and is not just recognised.
struct Disguise {
    int quarter_turns = 0;  ///< From 0 to 3.
    int colour_shift = 0;   ///< From 0 to 5.
    friend bool operator==(Disguise, Disguise) = default;
};

struct Exercise {
    enum class Kind : std::uint8_t { question, puzzle, own_move };

    Kind kind = Kind::question;
    /// It is stored for ever, and only the screen of its kind reads it. A puzzle's is its id. One of more than 16 KB
    /// is not remembered.
    std::string code;
    Subject subject;
    int rating = 0;  ///< Only a puzzle's counts towards a person's.
    Disguise disguise;
    friend bool operator==(const Exercise&, const Exercise&) = default;
};

}  // namespace bastide::ui
