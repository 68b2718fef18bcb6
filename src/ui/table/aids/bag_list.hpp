// The tiles still in the bag, by design, and those discarded.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

View bag_view(const Page& page, const Game& game, const Draft& draft);
/// A small tile, with its number of copies if there is more than one.
View counted_tile(DesignId design, int copies);

}  // namespace bastide::ui
