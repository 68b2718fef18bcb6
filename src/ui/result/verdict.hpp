// What a finished game's terms made of it, for the result and the poster.
#pragma once

#include "bastide/game.hpp"

namespace bastide::ui {

/// The teams, or without any the seats, from first to last. A team's best scorer comes first.
std::vector<std::vector<Seat>> sides_by_place(const Game& game);

/// Who ran out of time, and who won by the tie-break. Empty if the points say it all.
std::string verdict_words(const Game& game);

/// "12:05". The game must have a clock.
std::string time_used_words(const Game& game, Seat who);

}  // namespace bastide::ui
