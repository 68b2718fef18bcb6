// What could happen next, found by trying every tile left or every walk. Too slow for a search, but exact, as a hint
// must be.
#pragma once

#include <set>
#include <vector>

#include "ai/choice.hpp"

namespace bastide::ai {

/// The empty cells that an unfinished road, city, monastery or garden needs filled.
struct Gaps {
    int count = 0;
    int fewest_fitting = 0;  ///< The copies left that fit the hardest of them.
    int most_fitting = 0;    ///< And the easiest.
    bool has_hole = false;
    bool can_fill = false;  ///< There is no hole, and there are tiles enough.
};
Gaps gaps_of(const State& state, FeatureId feature);

/// The copies left that would each finish a road or city.
int copies_finishing(const State& state, FeatureId feature);

/// The copies left that would each make a player a leader of a feature that others lead.
int copies_breaking_in(const State& state, Seat player, FeatureId feature);

/// The cells that the dragon can still enter on this walk; none if it is not walking.
std::set<Cell> dragon_reach(const State& state);

/// A turn played on through its scoring, with nobody deploying and the dragon going any way at all.
struct Sequel {
    struct Offer {
        Seat player{};
        Move move;
        FeatureId feature{};
    };

    State state;
    Events events;
    std::vector<Offer> offers;  ///< The ways to deploy that were declined.
};
Sequel sequel_of(const State& state, const Choice& choice);

}  // namespace bastide::ai
