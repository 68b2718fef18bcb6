// What one more tile could do, found by trying every tile left. Too slow for a search, but exact, as a hint must be.
#pragma once

#include "rules/state.hpp"

namespace bastide::ai {

/// The copies left that fit the hardest gap of an unfinished feature. `in_hand` is drawn, and so is not counted.
int fewest_fitting(const State& state, FeatureId feature, std::optional<DesignId> in_hand = std::nullopt);

/// The copies left that would each finish a feature.
int copies_finishing(const State& state, FeatureId feature);

struct WayIn {
    SegmentKind kind = SegmentKind::city;
    Set<Seat> leaders;
    int copies = 0;
};
/// A rival's feature in which the player would lead too, after one more tile beside the last that joins it to a
/// feature of the last.
std::optional<WayIn> way_in(const State& state, Seat player);

}  // namespace bastide::ai
