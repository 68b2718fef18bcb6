// How a game is played, beside its rules. None of it makes a move legal or illegal.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace bastide {

enum class GameKind : std::uint8_t {
    friendly,
    match,           ///< No aids, and no undo past a draw.
    beside_the_box,  ///< The tiles are drawn from a real box, and the players name each one.
};

inline constexpr int max_clock_seconds = 10 * 60 * 60;
inline constexpr int max_tile_limit = 999;

struct Clock {
    int seconds = 0;           ///< For each player, for the whole game.
    std::vector<double> used;  ///< By seat. Whoever has used it all loses.
    friend bool operator==(const Clock&, const Clock&) = default;
};

struct Terms {
    GameKind kind = GameKind::friendly;
    std::optional<Clock> clock;     ///< Only in a match.
    bool tie_break = false;         ///< Of those who are level at the top, the latest seat wins.
    std::optional<int> tile_limit;  ///< The table plays `end` once so many tiles have been laid.
    std::vector<int> teams;         ///< Each seat's team, from 0, or empty. There must be at least two.
    friend bool operator==(const Terms&, const Terms&) = default;
};

}  // namespace bastide
