// Traders & Builders: wine, grain and cloth.
#pragma once

#include "rules/ledger.hpp"

namespace bastide::goods {

inline constexpr int majority_points = 10;

/// Whoever finishes a city takes its goods, with or without a knight in it.
void collect(State& state, FeatureId finished, Events* events);

void pay_majorities(Ledger& ledger);

}  // namespace bastide::goods
