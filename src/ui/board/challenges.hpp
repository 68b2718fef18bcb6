// A shrine and the monastery near it, both held: a tie between them, and on each the tiles that it lacks.
#pragma once

#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Draw it under the figures. The tags keep clear of all that is `taken`.
void draw_challenges(Page& page, const Grid& grid, const Tableau& tableau, std::vector<Rect> taken);

}  // namespace bastide::ui
