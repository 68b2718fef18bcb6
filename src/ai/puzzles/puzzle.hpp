// The puzzles that are built in: moments of two-player base games at which one move is far the best.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ai/choice.hpp"
#include "ai/puzzles/idea.hpp"
#include "ai/puzzles/theme.hpp"
#include "bastide/game.hpp"

namespace bastide::ai {

struct Puzzle {
    std::string id;  ///< Made from the game so far and the tile, so that mining again does not change it.
    Theme theme{};
    int rating = 0;         ///< An estimate, from 600 to 2400.
    bool is_exact = false;  ///< The tile is the game's last, and the solutions are all that give the best margin.
    DesignId tile{};
    // As `turn_code.hpp` writes them.
    std::string_view turns;
    std::string_view solutions;
    std::string_view runner_up;
};

/// The easiest first. No game is replayed.
std::span<const Puzzle> puzzles();
/// Null if there is none.
const Puzzle* puzzle_called(std::string_view id);

/// Between Red and Blue, with the puzzle's tile in hand.
Game game_of(const Puzzle& puzzle);
/// The model answer first. Of the rotations that give one layout, only the first is listed.
std::vector<Choice> solutions_of(const Puzzle& puzzle);
/// The best of the moves that are refused.
Choice runner_up_of(const Puzzle& puzzle);
/// That of the model answer against the runner-up. It has the puzzle's theme.
Idea idea_of(const Puzzle& puzzle);

/// Whether one of `choices` is the same but for a tile's symmetry, or for which segment of a feature is taken. All
/// must be legal.
bool is_among(const State& state, const Choice& choice, std::span<const Choice> choices);

}  // namespace bastide::ai
