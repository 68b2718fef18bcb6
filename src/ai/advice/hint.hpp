#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/budget.hpp"

namespace bastide::ai {

struct Hint {
    Choice choice;
    std::vector<Ground> grounds;
};

/// The master's choice and up to two that come next, no two of which lay the tile on the same cell.
/// `drawn` matters only at the tile step. The game must not be over.
std::vector<Hint> find_hints(const State& state, DesignId drawn, const Budget& budget);

}  // namespace bastide::ai
