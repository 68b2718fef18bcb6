// Each tile's letter and each space's coordinates, as records and lessons write them.
#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui::workbench {

inline const Preference<bool> shows_tile_names{"tile-names", false};

void toggle_tile_names(App& app);
/// Over the board, if they are switched on.
void draw_tile_names(const App& app, Page& page, const BoardView& board);
void draw_tile_letter(Page& page, Rect tile, DesignId design);

}  // namespace bastide::ui::workbench
