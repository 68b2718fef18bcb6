// A few choices set against each other, with all of the budget that a search would spread over many.
#pragma once

#include <span>

#include "ai/budget.hpp"
#include "ai/choice.hpp"

namespace bastide::ai {

/// In points of lead.
struct Shortfall {
    float cost = 0;   ///< Below 0 for a choice that does better.
    float doubt = 0;  ///< The standard error of that.
};

/// How far each of `others` falls short of `best`, when all are played on through the same draws. Each must be a legal
/// turn with the same tile. The budget's simulations are for each choice, and a choice's figure does not depend on what
/// others are weighed with it.
std::vector<Shortfall> shortfalls(const State& state, const Choice& best, std::span<const Choice> others,
                                  const Budget& budget);

}  // namespace bastide::ai
