#include "ai/evaluation/frontier.hpp"

#include "rules/mechanics/cult.hpp"
#include "rules/worth.hpp"

namespace bastide::ai {
namespace {

// The limit minds only a tile's building, so one tile of each kind answers for all.
void note_barred(const Board& board, Gap& gap) {
    static const DesignId monastery = *find_design("B");
    static const DesignId shrine = *find_design("CU1");
    if (cult::refusal(board, {monastery, gap.cell})) gap.needs = without(gap.needs, Building::monastery);
    if (cult::refusal(board, {shrine, gap.cell})) gap.needs = without(gap.needs, Building::shrine);
}

}  // namespace

void Frontier::read(const State& state) {
    gaps_.clear();
    borders_.clear();
    enclosures_.clear();
    pigsty_.reset();
    fields_by_carcassonne_.clear();
    finished_ = {};
    for (const Board::LaidTile& tile : state.board.tiles()) add(state, tile);
    stakes_.resize(index(state.board.features().next_node()));
    const Features& features = state.board.features();
    for (std::size_t node = 0; node < stakes_.size(); ++node) {
        const FeatureId feature = features.of(static_cast<NodeId>(node));
        if (index(feature) != node) continue;
        price(state, feature);
        if (features.is_finished(feature)) count_finished(features.kind(feature));
    }
    if (state.rules.has(Expansion::count)) count_finished(SegmentKind::city);
    if (state.rules.has(Expansion::cult))
        for (Gap& gap : gaps_) note_barred(state.board, gap);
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
    for (FeatureId feature : state.board.just_finished()) count_finished(state.board.features().kind(feature));
    if (!state.rules.has(Expansion::cult)) return;
    for (Gap& gap : gaps_)
        if (layout_of(tile).has_enclosure || steps_between(gap.cell, tile.cell) == 1) note_barred(state.board, gap);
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
        if (segment.kind == SegmentKind::field && design_of(tile.design).is_carcassonne)
            fields_by_carcassonne_.push_back(node);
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

void Frontier::count_finished(SegmentKind kind) {
    for (Title title : all_titles) finished_[index(title)] += kind_of(title) == kind ? 1 : 0;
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
