// Names for results and reviews, which never credit a person with the computer's play.
#pragma once

#include <string>

#include "bastide/game.hpp"

namespace bastide::ui {

/// The players, each named for whoever made the seat's moves: "Ada", "Ada + computer", "Ada (computer)".
std::vector<Player> credited_players(const Game& game);
/// The game with those names: to be told, and never saved.
Game credited(Game game);

/// Whether a person and the computer have both made moves for a seat.
bool is_shared(const Game& game, Seat seat);
/// For such a seat: "Computer: 12 of 36 moves".
std::string computers_share(const Game& game, Seat seat);
/// Who made the decision at a moment: "Ada made this move."
std::string maker_words(const Game& game, std::size_t moment);

}  // namespace bastide::ui
