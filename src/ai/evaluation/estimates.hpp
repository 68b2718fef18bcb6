// The part of the evaluation that has no fitted weights: titles, challenges and followers in the City.
#pragma once

#include "ai/evaluation/prospects.hpp"

namespace bastide::ai {

/// What these are likely to add to each player's points as they stand.
BySeat<float> estimates_for(const State& state, const Frontier& frontier, const Prospects& prospects);

}  // namespace bastide::ai
