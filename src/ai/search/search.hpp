// The search behind the master, the hints and the review. It sees the bag's counts, and never the order of the draws.
#pragma once

#include <vector>

#include "ai/budget.hpp"
#include "ai/choice.hpp"
#include "ai/tuning.hpp"

namespace bastide::ai {

struct Ranked {
    Choice choice;
    float cost = 0;  ///< The lead that it is expected to lose against the best choice.
};

/// The choices of the player to move, the best first; some that are just like another are left out.
/// `drawn` matters only at the tile step. The game must not be over.
/// `measure` is a legal choice to weigh against the best to the last, however poor it looks.
std::vector<Ranked> search(const State& state, DesignId drawn, const Budget& budget, const Tuning& tuning = {},
                           const std::optional<Choice>& measure = {});

}  // namespace bastide::ai
