// The evaluation of a solo game. The fitted weights are for a race, and say nothing of a result that three seats share.
#pragma once

#include "ai/evaluation/prospects.hpp"

namespace bastide::ai {

/// The result to expect. The game must not be over.
float solo_forecast(const State& state, const Prospects& prospects);

}  // namespace bastide::ai
