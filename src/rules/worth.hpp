// What a feature is worth: the scoring table. Totals, explanations and opponents all read this one calculation.
#pragma once

#include "bastide/award.hpp"
#include "rules/state.hpp"

namespace bastide {

/// What is counted in a feature.
struct Tally {
    SegmentKind kind = SegmentKind::city;
    int tiles = 0;  ///< Each once; for a monastery or garden, with those round it.
    int coats_of_arms = 0;
    Goods goods{};
    Set<Mark> marks;
};
Tally tally(const Board& board, FeatureId feature);

/// A `Sum` that needs no heap.
struct Worth {
    FixedList<ScoreLine, 3> lines;
    Set<Remark> remarks;

    void add(Reason reason, int count, int each) { lines.push_back({reason, count, each}); }
    int total() const {
        int points = 0;
        for (const ScoreLine& line : lines) points += line.count * line.each;
        return points;
    }
    Sum itemised() const { return {{lines.begin(), lines.end()}, remarks}; }
};

/// For a road, city, monastery or garden: its worth when finished, or else at the end of the game.
Worth worth(const Rules& rules, const Tally& counted, bool finished);

}  // namespace bastide
