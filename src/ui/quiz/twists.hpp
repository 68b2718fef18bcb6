// The ways in which an expansion can change who scores what. A question has one, or none.
#pragma once

#include "ui/quiz/miscounts.hpp"

namespace bastide::ui {

enum class Twist : std::uint8_t {
    river,
    river_2,
    pigsty,
    garden,
    inn,
    cathedral,
    big_meeple,
    goods,
    builder,
    pig,
    fairy,
    princess,
    dragon,
    title,
    challenge,
    open_challenge,  ///< Neither side is finished.
    deploying,
    carcassonne,  ///< As a city for farmers.
};

struct TwistNeeds {
    Twist twist;
    Expansion box;
    Set<SegmentKind> kinds;  ///< What it can be asked of. A garden goes with the monasteries.
    /// A question turns on it if either of these gives a wrong answer.
    std::array<Miscount, 2> miscounts;
    bool has_last_turn = false;
    std::optional<Expansion> second_box;
};

/// In the order of `Twist`.
std::span<const TwistNeeds> all_twists();
inline const TwistNeeds& needs_of(Twist twist) { return all_twists()[index(twist)]; }

bool turns_on(const QuizQuestion& question, Twist twist);

}  // namespace bastide::ui
