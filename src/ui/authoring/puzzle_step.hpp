#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/authoring/leaf.hpp"

namespace bastide::ui::authoring {

/// Whether a farmer is on its table or in a solution, or its theme is about them. `state` is that of its game.
bool needs_farmers(const ai::Puzzle& puzzle, const State& state);

/// A task on a table of its own, which accepts every solution, in the words of the puzzles' screen.
Leaf puzzle_leaf(const ai::Puzzle& puzzle);

}  // namespace bastide::ui::authoring
