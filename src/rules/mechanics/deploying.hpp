// The Count: followers leaving the City, for features just finished or, at the end, for fields.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::deploying {

/// Begins a round in which `last` is the last to be asked.
void begin_round(State& state, Seat last);
/// Goes round the table, from the player to move, to one who can deploy and has not passed. Says whether there is one.
bool find_player(State& state);

/// Adds `pass`, and a move for each kind of follower and each feature open to it.
void add_moves(const State& state, MoveList& moves);
/// Why the player to move may not deploy such a follower on this segment.
std::optional<Objection> objection(const State& state, FigureKind kind, NodeId node);

void deploy(State& state, FigureKind kind, NodeId node);
inline void decline(State& state) { state.done_deploying.add(state.turn.to_move); }

}  // namespace bastide::deploying
