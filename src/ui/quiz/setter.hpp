// Making up a question. It depends only on what is asked for and on the dice, on every machine.
#pragma once

#include "record/deal.hpp"
#include "ui/quiz/twists.hpp"

namespace bastide::ui {

enum class Difficulty : std::uint8_t {
    easy,    ///< As few meeples as the question needs; without a twist, every road or city that counts is finished.
    medium,  ///< Unfinished features, and rivals.
    hard,    ///< Three players, larger features, and fields that share a city.
};

struct Commission {
    SegmentKind kind = SegmentKind::road;
    Difficulty difficulty = Difficulty::easy;
    /// The question has only the expansions that its twist needs, and if it is hard perhaps one more of these.
    Rules rules;
    std::optional<Twist> twist;
};

QuizQuestion set_question(const Commission& commission, Dice& dice);

}  // namespace bastide::ui
