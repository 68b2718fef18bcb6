#pragma once

#include "rules/ledger.hpp"
#include "rules/survey.hpp"

namespace bastide {

/// Pays the leaders of a road, city, monastery or garden what it is worth as it stands.
void pay_leaders(Ledger& ledger, FeatureId feature);

/// The final scoring: roads, cities, monasteries, gardens, goods, and fields last. It moves no figure.
void pay_final(Ledger& ledger);

}  // namespace bastide
