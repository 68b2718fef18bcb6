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
    if (const auto filled = std::ranges::find(gaps_, tile.cell, &Gap::cell); filled != gaps_.end()) remove(*filled);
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
    const Sites& sites = state.board.sites();
    places_.resize(64 * sites.words());
    for (Side side : all_sides) {
        const Cell cell = beside(tile.cell, side);
        if (const SiteId site = sites.find(cell); sites.is_empty(site))
            add_edge(gap_at(state.board, cell, sites.slot(site)), tile, side);
    }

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

std::uint16_t Frontier::place_of(Cell cell, Slot slot) const {
    const std::uint16_t place = places_[index(slot)];
    return place < gaps_.size() && gaps_[place].cell == cell ? place : Gap::none;
}

std::uint16_t Frontier::place_of(const Board& board, Cell cell) const {
    const SiteId site = board.sites().find(cell);
    return board.sites().is_empty(site) ? place_of(cell, board.sites().slot(site)) : Gap::none;
}

Gap& Frontier::gap_at(const Board& board, Cell cell, Slot slot) {
    if (const std::uint16_t known = place_of(cell, slot); known != Gap::none) return gaps_[known];
    const auto place = places_[index(slot)] = static_cast<std::uint16_t>(gaps_.size());
    Gap& added = gaps_.emplace_back();
    added.cell = cell;
    added.slot = slot;
    for (Side side : all_sides) {
        const std::uint16_t near = added.beside[index(side)] = place_of(board, beside(cell, side));
        if (near == Gap::none) continue;
        gaps_[near].beside[index(opposite(side))] = place;
        ++gaps_[near].approaches;
        ++added.approaches;
    }
    return added;
}

// The last gap takes its place.
void Frontier::remove(Gap& gap) {
    for (Side side : all_sides) {
        if (gap.beside[index(side)] == Gap::none) continue;
        Gap& other = gaps_[gap.beside[index(side)]];
        other.beside[index(opposite(side))] = Gap::none;
        --other.approaches;
    }
    if (&gap != &gaps_.back()) {
        gap = gaps_.back();
        const auto place = places_[index(gap.slot)] = static_cast<std::uint16_t>(&gap - gaps_.data());
        for (Side side : all_sides)
            if (const std::uint16_t other = gap.beside[index(side)]; other != Gap::none)
                gaps_[other].beside[index(opposite(side))] = place;
    }
    gaps_.pop_back();
}

void Frontier::add_edge(Gap& gap, const Board::LaidTile& tile, Side side) {
    const Layout& layout = layout_of(tile);
    const Terrain terrain = layout.terrain(side);
    const Side facing = opposite(side);
    gap.needs = with_need(gap.needs, facing, terrain);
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
