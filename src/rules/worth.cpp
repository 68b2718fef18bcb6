#include "rules/worth.hpp"

#include <bitset>

#include "rules/mechanics/inns_cathedrals.hpp"

namespace bastide {

Tally tally(const Board& board, FeatureId feature) {
    const Features& features = board.features();
    Tally counted{.kind = features.kind(feature)};
    if (is_enclosure(counted.kind)) {
        counted.tiles = 9 - features.open(feature);
        return counted;
    }
    std::bitset<max_tiles> seen;
    features.for_each_node(feature, [&](NodeId node) {
        auto tile = seen[index(features.tile(node))];
        counted.tiles += tile ? 0 : 1;
        tile = true;
        const Set<Mark> marks = board.segment_of(node).marks;
        if (marks.empty()) return;
        counted.marks.add(marks);
        counted.coats_of_arms += marks.has(Mark::coat_of_arms) ? 1 : 0;
        for (Good good : all_goods) counted.goods[index(good)] += marks.has(mark_of(good)) ? 1 : 0;
    });
    return counted;
}

Worth worth(const Rules& rules, const Tally& counted, bool finished) {
    Worth sum;
    if (is_enclosure(counted.kind)) {
        sum.add(Reason::own_tile, 1, 1);
        sum.add(Reason::neighbours, finished ? 8 : counted.tiles - 1, 1);
        return sum;
    }
    int each = counted.kind == SegmentKind::city && finished ? 2 : 1;
    if (each == 2 && counted.tiles == 2 && rules.edition != Edition::third) {
        each = 1;
        sum.remarks.add(Remark::two_tile_city);
    }
    if (rules.has(Expansion::inns_cathedrals)) inns_cathedrals::raise_stakes(counted, finished, each, sum.remarks);
    sum.add(Reason::tiles, counted.tiles, each);
    if (counted.coats_of_arms > 0) sum.add(Reason::coats_of_arms, counted.coats_of_arms, each);
    return sum;
}

}  // namespace bastide
