#include "ai/evaluation/fitting_tiles.hpp"

namespace bastide::ai {

void FittingTiles::note_fit(const Layout& layout, unsigned sides_met, Fits& found) {
    Needs needs{};
    for (Side side : all_sides)
        if ((sides_met >> index(side) & 1U) != 0) needs = with_need(needs, side, layout.terrain(side));
    const auto known = std::ranges::find(found, needs, &Fit::needs);
    Answers& answers = (known != found.end() ? *known : found.emplace_back(Fit{needs})).answers;
    answers[fits] = 1;
    for (std::size_t side = 0; side < 4; ++side) {
        if ((layout[layout.at_side[side]].ports & ~sides_met) == 0) answers[closes + side] = 1;
        for (std::size_t other = 0; other < side; ++other)
            if (layout.at_side[other] == layout.at_side[side]) answers[joins + pair(other, side)] = 1;
    }
    for (std::size_t half = 0; half < 8; ++half)
        for (std::size_t other = 0; other < half; ++other)
            if (layout.at_half_side[other] == layout.at_half_side[half]) answers[joins_fields + pair(other, half)] = 1;
}

// A design fits just as well where a building that it lacks is barred.
void FittingTiles::add_bars(const Layout& layout, Fits& found) {
    for (Building building : {Building::monastery, Building::shrine}) {
        const auto is_barred = [&](const Segment& segment) {
            return segment.kind == SegmentKind::monastery && segment.name.is_shrine == (building == Building::shrine);
        };
        if (std::ranges::any_of(layout.segments, is_barred)) continue;
        for (const Fit& fit : Fits(found)) found.push_back({without(fit.needs, building), fit.answers});
    }
}

const FittingTiles::Fits& FittingTiles::fits_of(DesignId design) {
    static const std::vector<Fits> table = [] {
        std::vector<Fits> found(design_count);
        for (std::size_t number = 0; number < design_count; ++number) {
            if (designs[number].is_river()) continue;
            for (const Layout& layout : designs[number].layouts)
                for (unsigned sides_met = 0; sides_met < 16; ++sides_met) note_fit(layout, sides_met, found[number]);
            add_bars(designs[number].layouts[0], found[number]);
        }
        return found;
    }();
    return table[index(design)];
}

void FittingTiles::update(const Bag& bag) {
    size_ = bag.size();
    for (DesignId design : all_designs) {
        const int change = bag.count(design) - counts_[index(design)];
        if (change == 0) continue;
        counts_[index(design)] += change;
        if (design_of(design).symbol == Symbol::dragon) dragons_ += change;
        for (const Fit& fit : fits_of(design)) {
            Answers sum = answers_[index(fit.needs)];
            for (std::size_t at = 0; at < sum.size(); ++at) sum[at] += change * fit.answers[at];
            answers_[index(fit.needs)] = sum;
        }
    }
}

}  // namespace bastide::ai
