// What a step can be made from. Each closes itself before it gives the choice.
#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/kit/screen.hpp"
#include "ui/quiz/questions.hpp"

namespace bastide::ui::editor {

/// Where the teacher last looked for a position, so that the next search begins there.
struct PositionSearch {
    enum class Source : std::uint8_t { ready, quiz, saved };
    Source source = Source::ready;
    Quiz quiz{.topic = Topic::cities};
};

/// A ready position, a table made up as for a quiz, or a saved one. The choice is bare.
ScreenPtr position_picker(PositionSearch& search, std::function<void(App&, const Record&)> choose);
ScreenPtr puzzle_picker(std::function<void(App&, const ai::Puzzle&)> choose);

}  // namespace bastide::ui::editor
