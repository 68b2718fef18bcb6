// The Abbot: recalling him for what his monastery or garden is worth so far.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::abbot {

/// The abbot of the turn's owner, or null if he is not on the table.
const PlacedFigure* of_turn(const State& state);
std::optional<Objection> recall_objection(const State& state);
void recall(State& state, Events* events);

}  // namespace bastide::abbot
