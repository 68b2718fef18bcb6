#include "rules/board.hpp"

#include <cstdlib>

namespace bastide {

void Board::lay(Tile tile) {
    const Layout& layout = layout_of(tile);
    const auto number = static_cast<TileNumber>(tiles_.size());
    const LaidTile laid{tile, features_.next_node()};
    tiles_.push_back(laid);
    sites_.fill(sites_.reach(tile.cell), number);
    just_finished_.clear();
    surround(tile.cell);

    for (const Segment& segment : layout.segments) {
        const auto feature = static_cast<FeatureId>(features_.next_node());
        features_.add(segment.kind, number, is_enclosure(segment.kind) ? 8 : segment.edges);
        if (is_enclosure(segment.kind)) enclose(tile.cell, feature);
    }
    for (Side side : all_sides) {
        const SiteId site = sites_.reach(beside(tile.cell, side));
        if (const TileNumber neighbour = sites_.tile(site); neighbour != TileNumber::none)
            join(laid, layout, side, tiles_[index(neighbour)]);
        else
            sites_.demand(site, opposite(side), layout.terrain(side));
    }
}

void Board::join(const LaidTile& tile, const Layout& layout, Side side, const LaidTile& neighbour) {
    const Layout& theirs = layout_of(neighbour);
    const Terrain terrain = layout.terrain(side);
    const std::size_t here = index(side);
    const std::size_t there = index(opposite(side));
    const FeatureId joined = features_.join(neighbour.node(theirs.at_side[there]), tile.node(layout.at_side[here]));
    if (terrain == Terrain::field) return;

    // With no edge open, nothing more can join it, so its id will last the turn.
    features_.close(joined, 2);
    if (terrain != Terrain::river && features_.open(joined) == 0) just_finished_.push_back(joined);
    if (terrain == Terrain::city) return;

    // Half-sides run clockwise on both tiles, so the first of ours faces the second of theirs.
    features_.join(neighbour.node(theirs.at_half_side[2 * there + 1]), tile.node(layout.at_half_side[2 * here]));
    features_.join(neighbour.node(theirs.at_half_side[2 * there]), tile.node(layout.at_half_side[2 * here + 1]));
}

void Board::surround(Cell cell) {
    for (std::size_t at = enclosures_.size(); at-- > 0;) {
        const Enclosure& enclosure = enclosures_[at];
        if (std::abs(enclosure.cell.x - cell.x) > 1 || std::abs(enclosure.cell.y - cell.y) > 1) continue;
        features_.close(enclosure.feature, 1);
        if (features_.open(enclosure.feature) > 0) continue;
        just_finished_.push_back(enclosure.feature);
        enclosures_.swap_out(at);
    }
}

void Board::enclose(Cell cell, FeatureId feature) {
    for (Cell near : cells_round(cell))
        if (at(near) != nullptr) features_.close(feature, 1);
    if (features_.open(feature) == 0)
        just_finished_.push_back(feature);
    else
        enclosures_.push_back({cell, feature});
}

std::optional<NodeId> Board::find(Cell cell, SegmentName name) const {
    const LaidTile* tile = at(cell);
    const auto segment = tile != nullptr ? layout_of(*tile).find(name) : std::nullopt;
    return segment ? std::optional(tile->node(*segment)) : std::nullopt;
}

}  // namespace bastide
