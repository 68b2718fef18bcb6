// Counts that show whether the engine plays by the rules: docs/performance.md has what they must come to.
#pragma once

#include "ai/statistics.hpp"
#include "rules/state.hpp"

namespace bastide::ai {

/// How many different sequences of so many whole turns there are: each design that can be drawn, in each distinct
/// placement, with each figure move. A design that fits nowhere adds none.
std::uint64_t count_turn_sequences(const State& state, int turns);

/// Means over uniformly random games.
struct Census {
    Average placements;  ///< To choose from, for a tile that fits.
    Average figures;     ///< Placed in a game.
    Average points;      ///< Of all players together.
};
Census take_census(const Rules& rules, std::size_t players, std::size_t games, std::uint64_t seed);

}  // namespace bastide::ai
