// Which blocks share a page.
#pragma once

#include <optional>
#include <span>
#include <vector>

namespace bastide::ui {

inline constexpr float block_spacing = 24;
inline constexpr float fold_height = 22;

struct BlockNeeds {
    float height = 0;
    /// The earlier block whose picture will do for it, and its height while that is in sight.
    std::optional<std::size_t> twin;
    float height_by_twin = 0;
    std::optional<std::size_t> gives_away;  ///< The last of the earlier blocks that it does.
    bool leads_on = false;                  ///< It is better not the last on its page.
};

struct PlacedBlock {
    std::size_t block = 0;
    bool is_by_twin = false;
    bool is_after_fold = false;
};
using PagePlan = std::vector<PlacedBlock>;

/// In order, on the fewest pages and as evenly as can be. A block is never in sight together with one that it gives
/// away: it goes on a later page, or with `folds` below a fold. One that is higher than a page gets a page to itself.
std::vector<PagePlan> plan_pages(std::span<const BlockNeeds> blocks, float first_room, float later_room, bool folds);

}  // namespace bastide::ui
