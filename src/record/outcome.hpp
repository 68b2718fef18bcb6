// What a game's terms make of it: who wins, and what the table must do when the tiles or a clock run out.
#pragma once

#include "bastide/game.hpp"

namespace bastide {

struct Outcome {
    Set<Seat> winners;      ///< As things stand. A solo game has none.
    Scores totals{};        ///< Each seat's, or its team's.
    Set<Seat> out_of_time;  ///< With their partners. They can't win, nor can a side that has left a match.
    bool by_tie_break = false;
};
Outcome outcome_of(const Game& game);

/// The seats of each team, in playing order; without teams, each seat alone.
std::vector<Set<Seat>> sides_of(const Game& game);
/// In playing order.
std::vector<Seat> seats_in(Set<Seat> seats);

/// None without a clock.
std::optional<double> time_left(const Game& game, Seat seat);
/// Those whose own clock has run out, without their partners.
Set<Seat> ran_out(const Game& game);

/// What nobody has a choice about: `end` after a short game's last tile or once only one side is in time, and `leave`
/// for a player who is out of time. Until the rules allow that, such a player passes, or makes the first legal move.
std::optional<Move> forced_move(const Game& game);

/// The same terms for a new game, with no time used.
Terms afresh(Terms terms);

}  // namespace bastide
