#include "rules/odds.hpp"

#include <bit>

#include "rules/survey.hpp"

namespace bastide {
namespace {

bool fits_somehow(const Sites& sites, SiteId site, DesignId design) {
    return site == SiteId::none || std::ranges::any_of(design_of(design).layouts, [&](const Layout& layout) {
               return sites.fits(site, layout.sides);
           });
}

}  // namespace

Odds odds_for(const State& state, Cell cell, std::optional<DesignId> in_hand) {
    const Sites& sites = state.board.sites();
    const SiteId site = sites.find(cell);
    Odds odds;
    for (DesignId design : all_designs) {
        const int copies = state.bag.count(design) - (design == in_hand ? 1 : 0);
        if (copies <= 0) continue;
        const int drawable = std::ranges::binary_search(state.bag.drawable(), design) ? copies : 0;
        odds.drawable += drawable;
        if (!fits_somehow(sites, site, design)) continue;
        odds.designs.push_back(design);
        odds.copies += copies;
        odds.drawable_copies += drawable;
    }
    return odds;
}

std::vector<Cell> open_cells(const Board& board) {
    std::vector<Cell> cells;
    for (std::size_t word = 0; word < board.sites().words(); ++word)
        for (std::uint64_t rest = board.sites().open(word); rest != 0; rest &= rest - 1)
            cells.push_back(board.sites().cell(static_cast<Slot>(64 * word + std::countr_zero(rest))));
    return cells;
}

std::vector<Cell> holes(const State& state) {
    std::vector<Cell> cells = open_cells(state.board);
    std::erase_if(cells, [&](Cell cell) { return odds_for(state, cell).copies > 0; });
    return cells;
}

std::vector<Figure> trapped_figures(const State& state, const std::vector<Cell>& holes) {
    std::vector<Figure> trapped;
    if (holes.empty()) return trapped;
    for (const Standing& figure : state.figures) {
        const FeatureId feature = state.board.feature_of(figure.node);
        if (state.board.features().kind(feature) == SegmentKind::field || figure.kind == FigureKind::abbot) continue;
        const std::vector<Cell> needed = survey(state, feature).empty_cells;
        if (std::ranges::find_first_of(needed, holes) != needed.end()) trapped.push_back(state.figure(figure));
    }
    return trapped;
}

}  // namespace bastide
