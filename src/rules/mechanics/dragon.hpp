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

/// Does nothing unless the tile just placed wakes the dragon.
void begin_walk(State& state);
/// Whether it is on a walk, with a step left and somewhere to go.
bool walks_on(const State& state);

std::optional<Objection> step_objection(const State& state, Cell to);
void add_steps(const State& state, MoveList& moves);

void step(State& state, Cell to, Events* events);

}  // namespace bastide::dragon
