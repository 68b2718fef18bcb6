// A costly move of one's own as a problem: to be set at once, and to be kept for practice.
#pragma once

#include "ai/advice/review.hpp"
#include "ui/progress/exercise.hpp"

namespace bastide::ui {

struct OwnMove {
    Game game;  ///< With the tile in hand.
    ai::Choice played;
    ai::Choice better;
};

/// The slip must be of a tile.
OwnMove own_move_of(const Game& game, const ai::Review::Slip& slip);

/// "better moves|played moves|record", on one line. It holds no names, so that it is the same for ever.
std::string code_of(const OwnMove& move);
/// Its players are named for their colours. None if the code is damaged.
std::optional<OwnMove> read_own_move(std::string_view code, Disguise disguise = {});

}  // namespace bastide::ui
