#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/authoring/leaf.hpp"

namespace bastide::ui::authoring {

/// A task on a table of its own, which accepts every solution, in the words of the puzzles' screen.
Leaf puzzle_leaf(const ai::Puzzle& puzzle);

}  // namespace bastide::ui::authoring
