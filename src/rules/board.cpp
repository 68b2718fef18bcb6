#include "rules/board.hpp"

namespace bastide {

void Board::lay(const Tile& tile) {
    const Layout& layout = layout_of(tile);
    const auto number = static_cast<TileNumber>(tiles_.size());
    const LaidTile laid{tile, features_.next_node(), &layout};
    tiles_.push_back(laid);
    features_.add(layout, number);
    just_finished_.clear();
    const CellKey cell = tile.cell;
    if (watched_[cell.hash()]) surround(cell);
    if (layout.has_enclosure) enclose(tiles_.back());

    const SiteId site = sites_.reach(cell);
    const Slot slot = sites_.slot(site);
    meet<Side::north>(laid, layout, cell, slot);
    meet<Side::east>(laid, layout, cell, slot);
    meet<Side::south>(laid, layout, cell, slot);
    meet<Side::west>(laid, layout, cell, slot);
    sites_.fill(site, number);
}

void Board::lay_in_city(const Tile& tile) {
    const LaidTile laid{tile, features_.next_node(), &layout_of(tile)};
    const auto number = static_cast<TileNumber>(tiles_.size());
    tiles_.push_back(laid);
    features_.add(*laid.layout, number);

    const SiteId site = sites_.reach(tile.cell);
    for (Side side : all_sides) {
        const Terrain terrain = laid.layout->terrain(side);
        const Cell near = beside(tile.cell, side);
        if (at(near) == nullptr) {
            sites_.toggle_demand(sites_.slot(sites_.reach(near)), opposite(side), terrain);
            continue;
        }
        sites_.toggle_demand(sites_.slot(site), side, terrain);
        for (std::size_t half = 0; half < 2; ++half) {
            const auto field_at = [&](Side along, std::size_t nth) {
                return SegmentName{SegmentKind::field, static_cast<std::uint8_t>(2 * index(along) + nth)};
            };
            const auto ours = laid.layout->find(field_at(side, half));
            const auto theirs = find(near, field_at(opposite(side), 1 - half));
            if (ours && theirs) features_.join(*theirs, laid.node(*ours));
        }
    }
    sites_.fill(site, number);
}

// The side is known while compiling, which turns most of the arithmetic here into constants.
template <Side OwnSide>
[[gnu::always_inline]] inline void Board::meet(const LaidTile& tile, const Layout& layout, CellKey cell, Slot slot) {
    const Terrain terrain = layout.terrain(OwnSide);
    const CellKey near = cell.beside(OwnSide);
    const SiteId site = sites_.find(near);
    if (site == SiteId::none) return sites_.toggle_demand(sites_.add(near), opposite(OwnSide), terrain);
    if (sites_.is_empty(site)) return sites_.toggle_demand(sites_.slot(site), opposite(OwnSide), terrain);
    sites_.toggle_demand(slot, OwnSide, terrain);

    const LaidTile& neighbour = tiles_[index(sites_.tile(site))];
    const Layout& theirs = *neighbour.layout;
    constexpr std::size_t here = index(OwnSide);
    constexpr std::size_t there = index(opposite(OwnSide));
    const FeatureId joined = features_.join(neighbour.node(theirs.at_side[there]), tile.node(layout.at_side[here]));
    if (terrain == Terrain::field) return;

    // With no edge open, nothing more can join it, so its id will last the turn.
    features_.close(joined, 2);
    if (features_.open(joined) == 0 && terrain != Terrain::river) just_finished_.push_back(joined);
    if (terrain == Terrain::city) return;

    // Half-sides run clockwise on both tiles, so the first of ours faces the second of theirs.
    features_.join(neighbour.node(theirs.at_half_side[2 * there + 1]), tile.node(layout.at_half_side[2 * here]));
    features_.join(neighbour.node(theirs.at_half_side[2 * there]), tile.node(layout.at_half_side[2 * here + 1]));
}

[[gnu::noinline]] void Board::surround(CellKey cell) {
    for (Enclosure* enclosure = enclosures_.end(); enclosure != enclosures_.begin();) {
        if (!cell.is_near((--enclosure)->cell)) continue;
        features_.close(enclosure->feature, 1);
        if (features_.open(enclosure->feature) > 0) continue;
        just_finished_.push_back(enclosure->feature);
        enclosures_.swap_out(enclosure - enclosures_.begin());
    }
}

[[gnu::noinline]] void Board::enclose(const LaidTile& tile) {
    std::uint8_t empty = 0;
    const CellKey cell = tile.cell;
    for (Cell step : cells_round({})) {
        const CellKey near = cell.shifted(step.x, step.y);
        if (const SiteId site = sites_.find(near); site != SiteId::none && !sites_.is_empty(site)) continue;
        watched_[near.hash()] = true;
        ++empty;
    }
    for (std::size_t node = index(tile.first_node); node < index(features_.next_node()); ++node) {
        const auto feature = static_cast<FeatureId>(node);
        if (!is_enclosure(features_.kind(feature))) continue;
        features_.set_open(feature, empty);
        if (empty == 0)
            just_finished_.push_back(feature);
        else
            enclosures_.push_back({cell, feature});
    }
}

std::optional<NodeId> Board::find(Cell cell, SegmentName name) const {
    const LaidTile* tile = at(cell);
    const auto segment = tile != nullptr ? layout_of(*tile).find(name) : std::nullopt;
    return segment ? std::optional(tile->node(*segment)) : std::nullopt;
}

}  // namespace bastide
