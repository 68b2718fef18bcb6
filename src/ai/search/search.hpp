// The search behind the master, the hints and the review. It sees the bag's counts, and never the order of the draws.
#pragma once

#include <vector>

#include "ai/budget.hpp"
#include "ai/choice.hpp"

namespace bastide::ai {

struct Aim {
    /// What a win is worth, in points, on top of its margin. With 0, costs are plain points.
    float win_bonus = 10;
    /// A legal choice to weigh against the best to the last, however poor it looks.
    std::optional<Choice> measure;
};

struct Ranked {
    Choice choice;
    float cost = 0;  ///< The lead that it is expected to lose against the best choice.
};

/// The choices of the player to move, the best first; some that are just like another are left out.
/// `drawn` matters only at the tile step. The game must not be over.
std::vector<Ranked> search(const State& state, DesignId drawn, const Budget& budget, const Aim& aim = {});

}  // namespace bastide::ai
