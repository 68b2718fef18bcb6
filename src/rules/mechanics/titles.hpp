// The King and the Robber: held by whoever finished the largest city, and the longest road.
#pragma once

#include "rules/ledger.hpp"

namespace bastide::titles {

/// The title that a finished feature of so many tiles would take, if any.
std::optional<Title> beaten_by(const State& state, SegmentKind kind, int size);
/// The turn's owner takes the title if this finished feature beats its size, with or without a follower there.
void claim(State& state, FeatureId finished, Events* events);
/// Pays each holder 1 for every finished feature of the title's kind.
void pay_holders(Ledger& ledger);

/// For a position: no size to beat is below that of a feature that lies finished.
void raise_sizes(State& state);

}  // namespace bastide::titles
