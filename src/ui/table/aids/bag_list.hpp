// The tiles still in the bag, by design, and those discarded.
#pragma once

#include <map>

#include "ui/kit/layout.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

View bag_view(const Page& page, const Game& game, const Draft& draft);
/// A small tile, with its number of copies if there is more than one.
View counted_tile(DesignId design, int copies);

using TileCopies = std::map<DesignId, int>;
/// A grid of those, under a heading that is given their total.
View heap_view(const Page& page, const TileCopies& copies, const std::function<std::string(int)>& heading,
               std::size_t across = 4);

}  // namespace bastide::ui
