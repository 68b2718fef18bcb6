// The Cult: shrines, the limit on where they and monasteries lie, and the challenge between the two.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::cult {

/// Why the tile would leave a shrine or a monastery with two rivals.
std::optional<Refusal> refusal(const Board& board, Tile tile);

/// Of a shrine, the monastery near it; of a monastery, the shrine. The limit allows only one.
std::optional<FeatureId> rival_of(const Board& board, FeatureId feature);

/// A feature has been scored with a follower in it: any in its unfinished rival go home with nothing.
void win_challenge(State& state, FeatureId scored, Events* events);

}  // namespace bastide::cult
