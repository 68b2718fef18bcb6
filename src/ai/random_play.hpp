// Uniformly random play: a distinct placement, then a figure move.
#pragma once

#include "record/deal.hpp"
#include "rules/figure_moves.hpp"
#include "rules/placement.hpp"
#include "rules/turn.hpp"

namespace bastide::ai {

/// `room` is working room, which a caller keeps from one move to the next.
inline Move random_move(const State& state, DesignId drawn, Dice& dice, MoveList& room) {
    if (state.turn.step != Step::tile) {
        legal_moves(state, drawn, room);
        return room[dice.below(room.size())];
    }
    const Placements placements(state, drawn);
    return placements.empty() ? set_aside(state.rules, drawn) : Move::place(placements[dice.below(placements.size())]);
}

inline DesignId random_draw(const State& state, Dice& dice) {
    if (state.turn.step != Step::tile) return {};
    return state.bag.drawable()[dice.below(state.bag.drawable().size())];
}

inline void play_out(State& state, Dice& dice, MoveList& room) {
    while (state.turn.step != Step::over) play(state, random_move(state, random_draw(state, dice), dice, room));
}

}  // namespace bastide::ai
