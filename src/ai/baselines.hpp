// Two fixed opponents to measure the others against. Changing them makes earlier figures meaningless.
#pragma once

#include "ai/budget.hpp"
#include "ai/choice.hpp"

namespace bastide::ai {

/// The best lead if the game ended now; among equals, any.
Choice greedy_choice(const State& state, DesignId drawn, std::uint64_t seed);

/// Plain UCT with uniformly random playouts. Each thread grows its own tree, and their visits are added up.
Choice uct_choice(const State& state, DesignId drawn, const Budget& budget);

}  // namespace bastide::ai
