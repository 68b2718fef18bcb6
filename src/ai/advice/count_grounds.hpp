// The grounds that have to do with the Count: deploying, sending a follower, and moving him.
#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/advice/lookout.hpp"

namespace bastide::ai {

/// Each is for a legal move at its step, `pass` too, and gives at least one, in no order.
std::vector<Ground> grounds_for_deploying(const State& state, Move move);
std::vector<Ground> grounds_for_sending(const State& state, Move move);
std::vector<Ground> grounds_for_count(const State& state, Move move);

/// The strength that each player could have in a feature that the turn finished, by deploying all that they may.
Scores strength_if_deployed(const State& unscored, const Sequel& sequel, FeatureId feature);

}  // namespace bastide::ai
