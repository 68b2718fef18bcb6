// Traders & Builders: the builder, and the second tile that he earns.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::builder {

/// Why the builder may not join this road or city.
std::optional<Objection> objection(const State& state, FeatureId feature);

/// Called as the tile lands, so that the second tile stays earned whatever then becomes of the builder.
void note_extension(State& state);

void begin_second_tile(State& state, Events* events);

}  // namespace bastide::builder
