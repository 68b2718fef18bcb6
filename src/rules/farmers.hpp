// Fields, their cities, and each edition's way of paying farmers.
#pragma once

#include "rules/ledger.hpp"

namespace bastide {

using ClaimedFeatures = FixedList<FeatureId, max_followers>;

/// Visits every city segment that a field touches; a city with a long border comes up more than once.
template <class Visit>
void for_each_border(const Board& board, FeatureId field, Visit visit) {
    board.features().for_each_node(
        field, [&](NodeId node) { board.tile_of(node).for_each_border(board.segment_of(node), visit); });
}

/// What a finished city pays a farmer, before any pig or pigsty.
constexpr int field_rate(Edition edition) { return edition == Edition::first ? 4 : 3; }

/// What a field would pay a lone farmer without a pig.
Worth field_worth(const State& state, FeatureId field);

/// `fields` are all those that hold a farmer.
void pay_farmers(Ledger& ledger, const ClaimedFeatures& fields);

}  // namespace bastide
