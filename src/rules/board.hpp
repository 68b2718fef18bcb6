#pragma once

#include <bitset>
#include <cstdlib>
#include <optional>
#include <span>

#include "rules/features.hpp"

namespace bastide {

/// The tiles on the table, and the features that they form.
class Board {
public:
    struct LaidTile : Tile {
        NodeId first_node{};
        const Layout* layout = nullptr;

        NodeId node(SegmentIndex segment) const { return static_cast<NodeId>(index(first_node) + index(segment)); }

        /// Visits the city segments of this tile that one of its fields borders.
        template <class Visit>
        void for_each_border(const Segment& field, Visit visit) const {
            Set<SegmentIndex> rest = field.borders;
            for (std::size_t number = 0; !rest.empty(); ++number) {
                const auto city = static_cast<SegmentIndex>(number);
                if (rest.has(city)) visit(node(city));
                rest.remove(city);
            }
        }
    };

    /// As `=`, but copies only what is in use.
    void assign(const Board& other) {
        sites_.assign(other.sites_);
        features_.assign(other.features_);
        tiles_.assign(other.tiles_);
        enclosures_.assign(other.enclosures_);
        watched_ = other.watched_;
        just_finished_ = other.just_finished_;
    }

    /// The tile's cell must be empty and its shared sides must match, but it may lie apart.
    void lay(const Tile& tile);
    /// Likewise for a tile of the City, which is laid before any other and whose inner sides are partly wall.
    void lay_in_city(const Tile& tile);
    /// Opens a cell to any tile, so that an empty table can be played on.
    void open(Cell cell) { sites_.reach(cell); }

    std::span<const LaidTile> tiles() const { return {tiles_.begin(), tiles_.size()}; }
    const LaidTile& last() const { return tiles_.back(); }
    const LaidTile* at(Cell cell) const {
        const TileNumber number = sites_.tile(sites_.find(cell));
        return number == TileNumber::none ? nullptr : &tiles_[index(number)];
    }
    /// The roads, cities, monasteries and gardens that the last tile finished.
    std::span<const FeatureId> just_finished() const { return {just_finished_.begin(), just_finished_.size()}; }
    bool is_just_finished(FeatureId feature) const { return just_finished_.contains(feature); }

    const LaidTile& tile_of(NodeId node) const { return tiles_[index(features_.tile(node))]; }
    SegmentIndex index_of(NodeId node) const {
        return static_cast<SegmentIndex>(index(node) - index(tile_of(node).first_node));
    }
    const Segment& segment_of(NodeId node) const { return (*tile_of(node).layout)[index_of(node)]; }
    Spot spot_of(NodeId node) const { return {tile_of(node).cell, index_of(node)}; }
    /// The spot must be on the table.
    NodeId node_at(Spot spot) const { return at(spot.cell)->node(spot.segment); }
    std::optional<NodeId> find(Cell cell, SegmentName name) const;

    FeatureId feature_of(NodeId node) const { return features_.of(node); }
    FeatureId feature_at(Spot spot) const { return feature_of(node_at(spot)); }
    const Features& features() const { return features_; }
    const Sites& sites() const { return sites_; }
    void count_figure(NodeId node, int change) { features_.count_figure(node, change); }

private:
    struct Enclosure {  // an unfinished monastery or garden
        CellKey cell;
        FeatureId feature{};
    };

    template <Side OwnSide>
    void meet(const LaidTile& tile, const Layout& layout, CellKey cell, Slot slot);
    void surround(CellKey cell);
    void enclose(const LaidTile& tile);

    Sites sites_;
    Features features_;
    FixedList<LaidTile, max_tiles> tiles_;
    FixedList<Enclosure, max_enclosures> enclosures_;
    std::bitset<CellKey::hashes> watched_;    // the cells that an enclosure waits for, and a few others
    FixedList<FeatureId, 16> just_finished_;  // at most one for each side, and each of nine cells
};

/// The fewest steps across sides from one cell to another.
inline int steps_between(Cell from, Cell to) { return std::abs(to.x - from.x) + std::abs(to.y - from.y); }

/// The eight cells round one, in reading order.
constexpr std::array<Cell, 8> cells_round(Cell cell) {
    return {shifted(cell, -1, -1), shifted(cell, 0, -1), shifted(cell, 1, -1), shifted(cell, -1, 0),
            shifted(cell, 1, 0),   shifted(cell, -1, 1), shifted(cell, 0, 1),  shifted(cell, 1, 1)};
}

}  // namespace bastide
