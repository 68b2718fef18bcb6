// A first try at a question.
#pragma once

#include <variant>
#include <vector>

#include "bastide/move.hpp"

namespace bastide::ui {

struct NoAnswer {
    friend bool operator==(NoAnswer, NoAnswer) = default;
};
struct Picked {
    std::size_t choice = 0;  ///< Among a `LessonStep`'s.
    friend bool operator==(Picked, Picked) = default;
};
struct Played {
    std::vector<Move> moves;  ///< One legal decision.
    friend bool operator==(const Played&, const Played&) = default;
};
/// `Scores` are what was typed for a question of the quiz.
using Attempt = std::variant<NoAnswer, Picked, Played, Scores>;

}  // namespace bastide::ui
