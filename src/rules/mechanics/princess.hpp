// The Princess & the Dragon: the princess, who sends a knight of her city home.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::princess {

/// Why she may not send home the follower on this segment.
std::optional<Objection> objection(const State& state, NodeId node);
void add_moves(const State& state, MoveList& moves);
void send_away(State& state, NodeId node, Events* events);

}  // namespace bastide::princess
