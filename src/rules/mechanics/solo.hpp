// Solo: a meeple must be placed, only the last seat's features pay, and the player chooses their order.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/worth.hpp"

namespace bastide::solo {

inline constexpr Scores scores_at_start{{1, 2, 3}};

/// Called as the tile lands: the turn is the last if the tile calls for a meeple and the seat has none.
void note_last_turn(State& state);
bool must_place_meeple(const State& state);

/// Makes nothing of the sum, if the tile has just finished this feature and none of its leaders is last.
void withhold(const State& state, FeatureId feature, Worth& sum);

/// Whether the features that wait could be scored in two orders that leave different totals.
bool order_matters(const State& state);
void add_moves(const State& state, MoveList& moves);
/// Why this feature cannot be scored next.
std::optional<Objection> objection(const State& state, FeatureId feature);

}  // namespace bastide::solo
