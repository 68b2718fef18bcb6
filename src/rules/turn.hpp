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

/// The table after legal moves, short of all that would follow the last of them: the dragon's walk, the scoring and
/// the next turn. It is only to look at.
State before_scoring(State state, std::span<const Move> moves, Events* events = nullptr);
/// The segment that a legal move is about, if any: where its figure goes, or where the one that it names stands.
std::optional<Spot> spot_of(const State& state, Move move);

/// A legal move as a record writes it: its segment named by its first side, and a shrine as a shrine.
Move as_written(const State& state, Move move);

/// If no tile can be drawn, opens the market or goes on to the final scoring.
void end_if_no_draw(State& state, Events* events);

}  // namespace bastide
