// A feature in full, for those who explain it.
#pragma once

#include "bastide/award.hpp"
#include "rules/state.hpp"

namespace bastide {

Feature survey(const State& state, FeatureId id);

struct Appraisal {
    Feature feature;
    /// With the tiles that it has now; a monastery or garden with all nine. A field has none.
    std::optional<Sum> if_finished;
    /// If the game ended now with the feature unfinished; for a field, what it pays a lone farmer.
    Sum if_unfinished;
    /// What the final scoring would pay for it now. Under edition 1, a field has an award for each of its cities.
    std::vector<Award> awards;
};

/// The spot must be on the table, and not on a river.
Appraisal appraise(const State& state, Spot spot);

}  // namespace bastide
