// The kinds of game, clocks and winners.
#pragma once

#include <string>

#include "bastide/game.hpp"

namespace bastide::ui {

std::string name_of(GameKind kind);
/// "14:59", rounded up, so that 0:00 is out of time.
std::string clock_words(double seconds);
/// "15 minutes", or else as a clock shows it.
std::string duration_words(int seconds);
/// "Team A".
std::string team_name(int team);
/// Who has won a finished game, and how.
std::string outcome_words(const Game& game);
std::string out_of_time_words(const Game& game, Set<Seat> seats);

}  // namespace bastide::ui
