// Which tiles may be drawn.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide {

std::optional<Objection> draw_objection(const State& state, DesignId design);

/// Brings `Bag::drawable` up to date.
void sort_out_bag(State& state);

inline bool can_draw(const State& state) { return !state.bag.drawable().empty(); }

}  // namespace bastide
