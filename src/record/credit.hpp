// How a seat's play divides between a person and the computer.
#pragma once

#include "bastide/game.hpp"

namespace bastide {

/// In decisions: a tile with its figure move is one, and so is each later step of a turn.
struct Credit {
    int person = 0;
    int computer = 0;
};
Credit credit_for(const Game& game, Seat seat);

/// Whether the computer made the decision that begins at a moment, or the figure move of it.
bool computer_decided(const Game& game, std::size_t moment);

}  // namespace bastide
