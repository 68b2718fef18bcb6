// The dragon's walk on the table: the path so far, where it may step, and whom it would eat there.
#pragma once

#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// Goes under the figures.
void draw_dragon_path(Page& page, const Grid& grid, const Tableau& tableau, const Draft& draft);
/// Goes over them.
void mark_dragon_prey(Page& page, const Grid& grid, const Tableau& tableau, const Draft& draft);

/// A legal step, for a screen reader.
Item step_item(const Tableau& tableau, const Draft& draft, Cell cell);
/// Whom the highlighted step would eat, or else any step; empty if no one.
std::string dragon_warning(const Tableau& tableau, const Draft& draft);

}  // namespace bastide::ui
