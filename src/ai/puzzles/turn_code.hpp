// Turns of the base game in five characters each, as assets/puzzles.txt keeps them: the tile's id, x, y, the quarter
// turns, and the meeple's segment by its place in assets/tiles.txt, or "-". A coordinate of 0 is "a", 1 "b" and -1 "Z".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ai/choice.hpp"

namespace bastide::ai {

inline constexpr std::size_t turn_code_length = 5;
inline constexpr std::size_t turns_a_base_game = 71;

/// Each is a placement within 25 spaces of the start tile, with its figure move.
std::string write_turns(std::span<const Choice> turns);
/// The text must be one that `write_turns` gave.
std::vector<Choice> read_turns(std::string_view code);

}  // namespace bastide::ai
