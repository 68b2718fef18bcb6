#include "ai/evaluation/frontier.hpp"

#include "rules/worth.hpp"

namespace bastide::ai {

void Frontier::read(const State& state) {
    gaps_.clear();
    borders_.clear();
    enclosures_.clear();
    pigsty_.reset();
    for (const Board::LaidTile& tile : state.board.tiles()) add(state, tile);
    stakes_.resize(index(state.board.features().next_node()));
    for (std::size_t node = 0; node < stakes_.size(); ++node)
        if (const FeatureId feature = state.board.feature_of(static_cast<NodeId>(node)); index(feature) == node)
            price(state, feature);
}

void Frontier::add_last_tile(const State& state) {
    const Board::LaidTile& tile = state.board.last();
    if (const auto filled = std::ranges::find(gaps_, tile.cell, &Gap::cell); filled != gaps_.end()) {
        *filled = gaps_.back();
        gaps_.pop_back();
    }
    add(state, tile);
    stakes_.resize(index(state.board.features().next_node()));
    for (std::size_t node = index(tile.first_node); node < stakes_.size(); ++node)
        price(state, state.board.feature_of(static_cast<NodeId>(node)));
}

void Frontier::add(const State& state, const Board::LaidTile& tile) {
    for (Side side : all_sides)
        if (state.board.at(beside(tile.cell, side)) == nullptr) add_edge(tile, side);

    const Layout& layout = layout_of(tile);
    for (std::size_t number = 0; number < layout.segments.size(); ++number) {
        const Segment& segment = layout.segments[number];
        const NodeId node = tile.node(static_cast<SegmentIndex>(number));
        if (is_enclosure(segment.kind)) enclosures_.push_back(node);
        if (segment.marks.has(Mark::pigsty) && state.rules.has(Expansion::traders_builders)) pigsty_ = node;
        if (state.rules.farmers) tile.for_each_border(segment, [&](NodeId city) { borders_.push_back({node, city}); });
    }
}

void Frontier::add_edge(const Board::LaidTile& tile, Side side) {
    const Cell cell = beside(tile.cell, side);
    const auto known = std::ranges::find(gaps_, cell, &Gap::cell);
    Gap& gap = known != gaps_.end() ? *known : gaps_.emplace_back(Gap{cell});
    const Layout& layout = layout_of(tile);
    const Terrain terrain = layout.terrain(side);
    const Side facing = opposite(side);
    gap.needs = with_need(gap.needs, facing, terrain);
    ++gap.neighbours;
    if (terrain == Terrain::road || terrain == Terrain::city)
        gap.ways.push_back({tile.node(layout.at_side[index(side)]), facing});
    if (terrain == Terrain::city) return;

    // Half-sides run clockwise on both cells, so the tile's first faces the gap's second.
    const auto add_field = [&](std::size_t half) {
        gap.fields.push_back({tile.node(layout.at_half_side[2 * index(side) + half]),
                              static_cast<HalfSide>(2 * index(facing) + 1 - half)});
    };
    add_field(0);
    if (terrain != Terrain::field) add_field(1);
}

void Frontier::price(const State& state, FeatureId feature) {
    const SegmentKind kind = state.board.features().kind(feature);
    if (kind != SegmentKind::road && kind != SegmentKind::city) return;
    const Tally counted = tally(state.board, feature);
    const auto points = [&](bool finished) {
        return static_cast<std::uint8_t>(std::min(255, worth(state.rules, counted, finished).total()));
    };
    stakes_[index(feature)] = {points(false), points(true),
                               static_cast<std::uint8_t>(counted.goods[0] + counted.goods[1] + counted.goods[2])};
}

}  // namespace bastide::ai
