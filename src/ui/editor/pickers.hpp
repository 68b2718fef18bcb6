// What a step can be made from. Each closes itself before it gives the choice.
#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui::editor {

/// A ready position, a table made up as for a quiz, or a saved one. The choice is bare.
ScreenPtr position_picker(std::function<void(App&, const Record&)> choose);
ScreenPtr puzzle_picker(std::function<void(App&, const ai::Puzzle&)> choose);

}  // namespace bastide::ui::editor
