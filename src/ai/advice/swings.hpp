// The course of a game as its scores tell it, which takes no thinking.
#pragma once

#include "bastide/game.hpp"

namespace bastide::ai {

/// How far a player's team is ahead of the best other, with these points; alone or in solo, the result itself.
int margin_with(const State& state, const Scores& points, Seat player);

/// The moment just before each tile was laid. One that still awaits its figure move is left out.
std::vector<std::size_t> tile_moments(const Game& game);
/// Everyone's score had the game ended there: at the start, and after each of those tiles' turns.
std::vector<Scores> standings_of(const Game& game);

/// Who had strictly the most, if anyone. Here and below, a team's first seat stands for it.
std::optional<Seat> sole_leader(const Game& game, const Scores& scores);
/// The tile from which the leader at the end, or the lack of one, did not change.
std::size_t lead_held_since(const Game& game, const std::vector<Scores>& standings);

/// What one tile's turn did to the standings.
struct Swing {
    std::size_t tile = 0;  ///< From 1.
    Seat gainer{};         ///< In solo, the first seat.
    int points = 0;        ///< Gained on the best of the others. With no rivals, the rise in the result.
    bool takes_lead = false;
};
/// The few greatest, in the order of play. One that changes the leader counts for more, and the last to do so is kept.
std::vector<Swing> turning_points(const Game& game, const std::vector<Scores>& standings);

}  // namespace bastide::ai
