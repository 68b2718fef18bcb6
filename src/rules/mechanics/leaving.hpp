// A player leaving between turns: their figures go home, their goods and titles go, and their score stands.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::leaving {

std::optional<Objection> objection(const State& state, Seat leaver);
void leave(State& state, Seat leaver, Events* events);

}  // namespace bastide::leaving
