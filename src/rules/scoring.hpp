#pragma once

#include "rules/ledger.hpp"

namespace bastide {

Source source_of(SegmentKind kind);

/// Pays the leaders of a road, city, monastery or garden what it is worth as it stands.
void pay_leaders(Ledger& ledger, FeatureId feature);

/// The final scoring: roads, cities, monasteries, gardens, goods, and fields last. It moves no figure.
void pay_final(Ledger& ledger);

/// Everyone's score if the game ended now; once it is over, the final scores.
Scores scores_if_ended(const State& state);
/// The awards that the final scoring would add. The game must not be over.
std::vector<Award> awards_if_ended(const State& state);

}  // namespace bastide
