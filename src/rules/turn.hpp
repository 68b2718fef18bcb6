// The order of a turn: the one door through which a game moves on.
#pragma once

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide {

/// Fills `moves` with the different moves that are legal now, `end` and `leave` apart.
/// `drawn` matters only at the tile step, where it must be a design that can be drawn.
void legal_moves(const State& state, DesignId drawn, MoveList& moves);

/// Why the move is illegal, if it is.
std::optional<Refusal> refusal_of(const State& state, Move move);

/// Makes a legal move, and all that follows from it without a decision. Without `events`, only totals are kept.
void play(State& state, const Move& move, Events* events = nullptr);

/// Makes a legal figure move other than a pass, and stops short of the dragon and the scoring: for a look at the table.
void move_figure(State& state, const Move& move, Events* events = nullptr);

/// Ends the game, with its final scoring, if no tile can be drawn.
void end_if_no_draw(State& state, Events* events);

}  // namespace bastide
