#pragma once

#include "rules/ledger.hpp"
#include "rules/survey.hpp"

namespace bastide {

/// Pays the leaders of a road, city, monastery or garden what it is worth as it stands, and says who they are.
Set<Seat> pay_leaders(Ledger& ledger, FeatureId feature);

/// The final scoring: roads, cities, monasteries, gardens, goods, titles, and fields last. It moves no figure.
void pay_final(Ledger& ledger);

}  // namespace bastide
