// The tiles still in the bag, by design, and those discarded.
#pragma once

#include "ui/kit/page.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

void lay_out_bag(Page& page, Rect view, const Game& game, const Draft& draft, float& scroll);

/// A small tile, with its number of copies if there is more than one.
void draw_counted_tile(Page& page, Rect rect, DesignId design, int copies);

}  // namespace bastide::ui
