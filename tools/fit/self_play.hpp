// Games of the evaluation against itself.
#pragma once

#include "ai/evaluation/judge.hpp"
#include "record/deal.hpp"

namespace bastide::fit {

/// Kept as its moves, since playing it again costs a twentieth of choosing them.
struct PlayedGame {
    Rules rules;
    std::size_t players = 2;
    std::vector<ai::Choice> choices;
};

/// Plays a game, each turn by the evaluation alone. Its number decides what kind of game it is.
PlayedGame play_game(ai::Judge& judge, std::size_t number, Dice& dice);

}  // namespace bastide::fit
