// What a problem says: its facts, its hints, its answer to a try, and the reason for its solution.
#pragma once

#include <string>

#include "ai/puzzles/theme.hpp"
#include "ai/puzzles/try_answer.hpp"
#include "bastide/game.hpp"

namespace bastide::ui {

/// A theme's idea, in one sentence that holds at any table.
std::string maxim_of(ai::Theme theme);
/// What the table does not show at a glance: whether farmers are on, and whether the tile is the last.
std::string table_facts(const State& state);

/// "Right space, but the tile must be turned."
std::string headline(ai::TryAnswer::Nearness nearness);
/// What the rival then does, to the player whom it threatens. `state` is the table before the rival's tile.
std::string describe(const ai::Threat& threat, const State& state, std::span<const Player> players);
/// What the try does wrong or passes by, apart from any threat. It is empty only if something else answers the try.
std::string shortcoming_of(const ai::TryAnswer& answer, std::span<const Player> players);

/// "Final scores: Red 84, Blue 90. You lose by 6 points." The game must be over.
std::string ending_of(const State& state, std::span<const Player> players, Seat player);
/// "The best move wins by 3 points."
std::string best_ending(const State& state, int margin);

}  // namespace bastide::ui
