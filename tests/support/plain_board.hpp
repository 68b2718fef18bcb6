// The features of a table, found the slow and obvious way, to hold the engine against.
#pragma once

#include <map>
#include <vector>

#include "rules/tiles.hpp"

namespace bastide::test {

struct PlainFeature {
    SegmentKind kind = SegmentKind::field;
    int segments = 0;
    int tiles = 0;  ///< For a monastery or garden, with those round it.
    int open = 0;   ///< Edges, or for a monastery or garden empty cells.
    std::array<int, index(Mark::shrine) + 1> marks{};

    bool finished() const { return open == 0 && kind != SegmentKind::field; }
    int count(Mark mark) const { return marks[index(mark)]; }
};

/// It shares only the unrotated tile list with the engine, and floods the whole table anew for every tile.
class PlainBoard {
public:
    void lay(Tile tile);

    const std::vector<Tile>& tiles() const { return tiles_; }
    bool has_tile(Cell cell) const { return numbers_.contains(cell); }
    /// Whether the cell is empty and beside a tile, every shared side matches, and the Cult allows it.
    bool fits(Tile tile) const;
    Spot spot(Cell cell, SegmentName name) const;

    const std::vector<PlainFeature>& features() const { return features_; }
    std::size_t feature_at(Spot spot) const { return labels_[numbers_.at(spot.cell)][index(spot.segment)]; }
    std::size_t feature_of(std::size_t tile, std::size_t segment) const { return labels_[tile][segment]; }
    /// The City is among them as `carcassonne`, which is no place in `features`.
    std::vector<std::size_t> finished_cities(std::size_t field) const;
    static constexpr std::size_t carcassonne = -2;

private:
    struct Link {
        std::size_t tile;
        std::size_t segment;
    };
    struct Links {
        std::vector<Link> joined;
        int open = 0;
    };

    void link(std::size_t tile, std::size_t segment);
    void flood(Link from, std::vector<std::size_t>& counted_in);

    std::vector<Tile> tiles_;
    std::map<Cell, std::size_t> numbers_;
    std::vector<std::array<Links, max_segments_a_tile>> links_;
    std::vector<std::array<std::size_t, max_segments_a_tile>> labels_;
    std::vector<PlainFeature> features_;
};

inline const auto& upright_segments(Tile tile) { return layout_of(tile.design, Rotation::r0).segments; }

/// Whether one has a shrine and the other a monastery, and they lie near each other.
bool are_rivals(Tile one, Tile other);

}  // namespace bastide::test
