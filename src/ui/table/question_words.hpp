// A decision that is picked from a list: who is asked, why, and what each answer would bring.
#pragma once

#include "bastide/record.hpp"
#include "rules/state.hpp"

namespace bastide::ui {

struct QuestionWords {
    std::string prompt;  ///< To the player, by name.
    std::string tag;     ///< For their banner.
    std::string heading;
    std::string why;
    std::string decline;  ///< The name of `pass`.
};
/// None for a step that is played on the board itself.
std::optional<QuestionWords> question_in(const State& state, std::span<const Player> players);

std::string answer_label(const State& state, std::span<const Player> players, Move move);
/// What it would bring. Points are told only if they may be.
std::string answer_note(const State& state, std::span<const Player> players, Move move, bool with_points);

}  // namespace bastide::ui
