// Volcanoes: no figure goes on one as it is laid, the dragon flies to it, and River II's gives another turn.
#pragma once

#include "bastide/award.hpp"
#include "rules/state.hpp"

namespace bastide::volcano {

inline bool just_placed(const State& state) { return design_of(state.board.last().design).symbol == Symbol::volcano; }

inline void call_dragon(State& state) {
    if (!state.rules.has(Expansion::princess_dragon)) return;
    state.dragon = state.board.last().cell;
    state.dragon_path.clear();
}

/// If the volcano just placed is the lake, begins a whole new turn for its player and says so.
inline bool take_lake_turn(State& state, Events* events) {
    if (!design_of(state.board.last().design).is_river()) return false;
    state.turn = Turn::of(state.turn.owner);
    if (events != nullptr) events->lake_turn = true;
    return true;
}

}  // namespace bastide::volcano
