// The grounds that have to do with the dragon's walk.
#pragma once

#include "ai/advice/grounds.hpp"

namespace bastide::ai {

/// For a legal step, in no order; at least one.
std::vector<Ground> grounds_for_step(const State& state, Move step);

/// A player's followers that the dragon can still reach on this walk.
std::vector<PlacedFigure> followers_in_reach(const State& state, Seat owner);

}  // namespace bastide::ai
