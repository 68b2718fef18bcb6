// What a move is about, in the course's terms. It goes by the engine's facts, with no search.
#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/puzzles/theme.hpp"

namespace bastide::ai {

struct Idea {
    Theme theme{};
    /// A segment of what it is about, on the table before the move. None if that is all on the new tile.
    std::optional<Spot> feature;
    std::vector<Ground> grounds;  ///< Of the move: at least one, and first those that show the theme.
};

/// The weightiest thing that `best` does and `instead` does not. None if that is no theme of the course, as with a
/// plain extension, a step of the dragon or a solo game. Both must be legal.
std::optional<Idea> idea_of(const State& state, const Choice& best, const std::optional<Choice>& instead = {});

}  // namespace bastide::ai
