#pragma once

#include "bastide/game.hpp"

namespace bastide::ui {

/// The teams, or without any the seats, from first to last. A team's best scorer comes first.
std::vector<std::vector<Seat>> sides_by_place(const Game& game);

}  // namespace bastide::ui
