// The Princess & the Dragon: the fairy.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/ledger.hpp"
#include "rules/move_list.hpp"

namespace bastide::fairy {

inline constexpr int turn_points = 1;
inline constexpr int scoring_points = 3;

/// Why she may not go beside the follower on this segment.
std::optional<Objection> objection(const State& state, NodeId node);
void add_moves(const State& state, MoveList& moves);
void move_beside(State& state, NodeId node);

void pay_turn_point(State& state, Events* events);
/// If her follower stands in this feature, which is being scored, pays its owner, leader or not.
void pay_bonus(Ledger& ledger, FeatureId feature);

}  // namespace bastide::fairy
