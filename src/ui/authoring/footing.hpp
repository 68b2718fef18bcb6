// Which moments of a game a lesson's `table` can lay out.
#pragma once

#include <span>

#include "bastide/game.hpp"

namespace bastide::ui::authoring {

/// Whether they look the same, and all that is played on them would go the same way.
bool is_same_table(const State& one, const State& other);
bool has_same_colours(std::span<const Player> one, std::span<const Player> other);

struct Footing {
    Record position;  ///< Bare, and without what goes without saying. Its deck is the order of a bag that was written.
    std::size_t moment = 0;
};
/// The last moment up to this one that a table can hold: not within a turn, or after goods have been taken, say.
Footing footing_of(const Game& game, std::size_t moment);

/// The tiles of its bag, those of its deck first. A bag that it leaves out is shuffled.
std::vector<DesignId> bag_in_order(const Record& position);

}  // namespace bastide::ui::authoring
