// How the editions' scores are shown, on the workbench and as a slide show.
#pragma once

#include "ui/slides/slide.hpp"
#include "ui/workbench/bench.hpp"
#include "ui/workbench/editions.hpp"

namespace bastide::ui::workbench {

/// The fields, and the cities that an edition pays for.
std::vector<Spotlight> lights_for(const Tableau& table, const EditionScore& score);
/// Each payment, over the city or the farmer that earns it.
void draw_payments(Page& page, const Grid& grid, const Tableau& table, const EditionScore& score);
/// "Red" and the sums of their fields and small cities, for each player who has any.
View workings_view(const EditionScore& score, std::span<const Player> players, Font font);
/// The players' totals under the first `shown` editions, and question marks under the rest. `lit` is marked.
View totals_view(const Comparison& comparison, std::span<const Player> players, std::size_t shown,
                 std::optional<std::size_t> lit, Font font);

/// `over_show` if it opens over another show, which then goes on.
ScreenPtr editions_show(const Bench& bench, bool over_show);

}  // namespace bastide::ui::workbench
