// Solo games, and the deal that a date gives to everyone.
#pragma once

#include "bastide/game.hpp"
#include "ui/input.hpp"

namespace bastide::ui {

inline constexpr Rules solo_rules{.farmers = false, .solo = true};

/// Its seats are named for their colours.
Record solo_record(std::uint32_t seed, const Rules& rules = solo_rules);
/// The date as the number yyyymmdd. Friends compare results by it, so it must never change.
std::uint32_t daily_seed(LocalTime day);
/// The day whose deal this is, if it is played by `solo_rules` and every tile comes from that day's seed.
std::optional<LocalTime> day_of_deal(const Game& game);

/// A new game that goes on from a moment of this one. In solo the later moves are undone and not dropped, so that
/// going another way is noted as a turn taken back.
Game second_try(const Game& game, std::size_t moment);

}  // namespace bastide::ui
