// A game cut into the steps of its timeline.
#pragma once

#include "bastide/game.hpp"

namespace bastide::ui {

/// The moments worth stopping at: a tile and its figure are one step.
std::vector<std::size_t> stops_of(const Game& game);

/// What happened between one stop and the next.
struct Episode {
    std::vector<std::string> lines;
    std::vector<const Award*> awards;  ///< They belong to the game.
    std::optional<Seat> mover;
    std::optional<Cell> cell;  ///< Where the tile, the dragon or a deployed follower went, or what was scored next.
};
Episode episode_of(const Game& game, std::size_t from, std::size_t to);

}  // namespace bastide::ui
