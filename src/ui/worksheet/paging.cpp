#include "ui/worksheet/paging.hpp"

#include <algorithm>
#include <limits>

namespace bastide::ui {
namespace {

// A page costs 1, and the square of the part of it that is spare.
constexpr float cost_of_parting = 0.5F;
constexpr float weight_of_spare = 0.9F;

struct BestStart {
    float cost = std::numeric_limits<float>::max();
    PagePlan last_page;
};

}  // namespace

std::vector<PagePlan> plan_pages(std::span<const BlockNeeds> blocks, float first_room, float later_room, bool folds) {
    std::vector<BestStart> best(blocks.size() + 1);  // for the blocks before each
    best.front().cost = 0;
    for (std::size_t first = 0; first < blocks.size(); ++first) {
        const float room = first == 0 ? first_room : later_room;
        PagePlan page;
        float used = -block_spacing;
        for (std::size_t at = first, in_sight = first; at < blocks.size(); ++at) {
            const BlockNeeds& block = blocks[at];
            const bool tells = block.gives_away && *block.gives_away >= in_sight;
            if (tells) in_sight = at;
            const bool is_by_twin = block.twin && *block.twin >= in_sight;
            used += block_spacing + (tells ? fold_height : 0) + (is_by_twin ? block.height_by_twin : block.height);
            if (at > first && (used > room || (tells && !folds))) break;
            page.push_back({at, is_by_twin, tells});
            const float spare = std::max(0.F, 1 - used / room);
            const float cost =
                best[first].cost + 1 + weight_of_spare * spare * spare + (block.leads_on ? cost_of_parting : 0);
            if (cost < best[at + 1].cost) best[at + 1] = {cost, page};
        }
    }
    std::vector<PagePlan> pages;
    for (std::size_t end = blocks.size(); end > 0; end = pages.back().front().block)
        pages.push_back(best[end].last_page);
    std::ranges::reverse(pages);
    return pages;
}

}  // namespace bastide::ui
