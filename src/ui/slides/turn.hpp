// One decision of a game, made on a slide as it is at the table.
#pragma once

#include "bastide/game.hpp"
#include "ui/slides/slide.hpp"

namespace bastide::ui {

/// Is given a legal decision, and says why it will not do. If it will, the deck goes on from it.
using TurnJudge = std::function<std::optional<std::string>(std::span<const Move>)>;

/// `replies` are those that the judge may give. With `shows_spaces`, those where the tile fits are marked.
std::shared_ptr<Activity> turn_activity(Game game, BoardView& board, TurnJudge judge, std::vector<std::string> replies,
                                        bool shows_spaces);
/// The cells that the player to move chooses among, with the table's.
Rect extent_of_turn(const Game& game);

}  // namespace bastide::ui
