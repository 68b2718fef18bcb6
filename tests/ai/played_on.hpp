// The claims about the Count, challenges, titles and solo, held against what the game goes on to do.
#pragma once

#include "ai/advice/grounds.hpp"

namespace bastide::test {

/// Whether a claim of one of those kinds is true of a choice. Any other kind is not.
bool holds_when_played_on(const State& state, const ai::Choice& choice, const ai::Ground& claim);

/// Who is paid for a feature that the turn finished, if one player deploys all that they can there, and no one else
/// any.
Set<Seat> leaders_if_deploying(State state, Seat player, FeatureId feature);

}  // namespace bastide::test
