// The coached game: a gentle opponent who looks one turn ahead, and tips drawn from the learner's own choices.
#pragma once

#include "ui/learn/pattern.hpp"

namespace bastide::ui {

/// A sensible decision for the player to move. The game must not be over.
std::vector<Move> sensible_decision(const Game& game);

/// What to look for in this turn.
std::string tip_for(const Game& game);

/// A word of warning, if these moves pass over points that the sensible decision scores at once, for nothing better.
std::optional<std::string> second_thought(const Game& game, std::span<const Move> moves);

}  // namespace bastide::ui
