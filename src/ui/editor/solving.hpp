// A task's moves are played by the teacher, at the table where the pupils will play them.
#pragma once

#include "ui/editor/desk.hpp"

namespace bastide::ui::editor {

enum class MoveRole : std::uint8_t { solution, also_right, wrong };

/// For the open step. The desk must outlive the screens that these open.
void choose_tile_and_solve(App& app, Desk& desk);
/// With the solution's tile, so there must be a solution.
void record_move(App& app, Desk& desk, MoveRole role);

}  // namespace bastide::ui::editor
