// Two fixed opponents to measure the others against. Changing them makes earlier figures meaningless.
#pragma once

#include <algorithm>
#include <utility>

#include "ai/budget.hpp"
#include "ai/choice.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {

/// What both play for: a player's points less those of the best of the rest; in solo, the result.
inline int margin_of(const Rules& rules, Scores scores, Seat player) {
    if (rules.solo) return solo_result(scores);
    const int own = std::exchange(scores[player], 0);
    return own - std::ranges::max(scores);
}

/// The best margin if the game ended now; among equals, any.
Choice greedy_choice(const State& state, DesignId drawn, std::uint64_t seed);

/// Plain UCT with uniformly random playouts. Each thread grows its own tree, and their visits are added up.
Choice uct_choice(const State& state, DesignId drawn, const Budget& budget);

}  // namespace bastide::ai
