// The grounds in a solo game, where every colour is the player's own.
#pragma once

#include "ai/advice/grounds.hpp"

namespace bastide::ai {

/// For a legal choice that sets no tile aside, in no order; at least one.
std::vector<Ground> solo_grounds(const State& state, const Choice& choice);

}  // namespace bastide::ai
