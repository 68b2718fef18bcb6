// The Princess & the Dragon: portals, through which a follower may go to any tile.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::portal {

inline bool just_placed(const State& state) { return design_of(state.board.last().design).symbol == Symbol::portal; }

/// What the portal forbids, on top of the usual rules for a figure.
std::optional<Objection> objection(const State& state, FigureKind kind, NodeId node);

/// Adds the moves onto other tiles; those onto the portal tile are the usual ones.
void add_moves(const State& state, MoveList& moves);

}  // namespace bastide::portal
