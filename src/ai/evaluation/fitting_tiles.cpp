#include "ai/evaluation/fitting_tiles.hpp"

#include <vector>

namespace bastide::ai {

void FittingTiles::note_fit(const Layout& layout, unsigned sides_met, Fits& found) {
    Needs needs{};
    for (Side side : all_sides)
        if ((sides_met >> index(side) & 1U) != 0) needs = with_need(needs, side, layout.terrain(side));
    Fit* fit = std::ranges::find(found, needs, &Fit::needs);
    if (fit == found.end()) found.push_back({needs});

    Answers& answers = fit->answers;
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

const FittingTiles::Fits& FittingTiles::fits_of(DesignId design) {
    static const std::vector<Fits> table = [] {
        std::vector<Fits> found(design_count);
        for (std::size_t number = 0; number < design_count; ++number) {
            if (designs[number].is_river()) continue;
            for (const Layout& layout : designs[number].layouts)
                for (unsigned sides_met = 0; sides_met < 16; ++sides_met) note_fit(layout, sides_met, found[number]);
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
