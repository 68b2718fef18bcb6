// The Princess & the Dragon: the dragon's walk.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::dragon {

inline std::optional<Objection> draw_objection(const State& state, DesignId design) {
    if (design_of(design).symbol == Symbol::dragon && !state.dragon) return Objection::volcano_comes_first;
    return std::nullopt;
}

/// If the tile just placed wakes the dragon and it has somewhere to go, begins its walk and says so.
bool begin_walk(State& state);

std::optional<Objection> step_objection(const State& state, Cell to);
void add_steps(const State& state, MoveList& moves);

/// Takes one step, and says whether the walk goes on.
bool step(State& state, Cell to, Events* events);

}  // namespace bastide::dragon
