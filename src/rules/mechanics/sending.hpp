// The Count: sending a follower to the City, and moving the Count himself.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::sending {

/// Whether the turn's owner is to be asked, now that the tile's features have paid these players.
bool is_earned(const State& state, Set<Seat> paid);

/// Why a figure may not go from the supply to that quarter.
std::optional<Objection> objection(const State& state, Waiting figure);
void add_moves(const State& state, MoveList& moves);
void send(State& state, Waiting follower);

/// Why neither the Count nor a follower may enter a quarter.
std::optional<Objection> quarter_objection(const Rules& rules, Quarter quarter);
std::optional<Objection> count_objection(const State& state, Quarter to);
void add_count_moves(const State& state, MoveList& moves);

}  // namespace bastide::sending
