// The tile designs of assets/tiles.txt, each in its four rotations.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "bastide/move.hpp"
#include "bastide/rules.hpp"
#include "rules/fixed_list.hpp"
#include "rules/node.hpp"

namespace bastide {

inline constexpr std::size_t design_count = 155;  ///< A copy with a garden is a design of its own.
inline constexpr std::size_t max_tiles = 188;     ///< This and the next three are for the largest game.
inline constexpr std::size_t max_segments = 816;
inline constexpr std::size_t max_enclosures = 35;
inline constexpr std::size_t max_finished_cities = 104;
inline constexpr std::size_t max_segments_a_tile = 8;

inline constexpr std::array all_designs = [] {
    std::array<DesignId, design_count> ids{};
    for (std::size_t number = 0; number < design_count; ++number) ids[number] = static_cast<DesignId>(number);
    return ids;
}();

constexpr bool is_enclosure(SegmentKind kind) { return kind == SegmentKind::monastery || kind == SegmentKind::garden; }

/// What may be printed on a tile as a whole.
enum class Symbol : std::uint8_t { none, volcano, dragon, portal };

struct Segment {
    SegmentKind kind = SegmentKind::field;
    std::uint8_t ports = 0;     ///< A bit for each `Side` that it reaches; for a field, for each `HalfSide`.
    SegmentName name;           ///< By its first port, as a record writes it.
    std::uint8_t edges = 0;     ///< How many sides a road or city reaches.
    Set<SegmentIndex> borders;  ///< The cities that a field touches on this tile.
    Set<Mark> marks;

    constexpr bool reaches(Side side) const { return kind != SegmentKind::field && (ports >> index(side) & 1) != 0; }
    constexpr bool reaches(HalfSide half) const {
        return kind == SegmentKind::field && (ports >> index(half) & 1) != 0;
    }
};

/// A design in one rotation. Its segments keep the order of tiles.txt, with a garden last.
struct Layout {
    FixedList<Segment, max_segments_a_tile> segments;
    std::array<Terrain, 4> sides{};
    std::array<SegmentIndex, 4> at_side{};       ///< The city, road or river there; for a field side, the field.
    std::array<SegmentIndex, 8> at_half_side{};  ///< The field there; meaningless along a city.
    bool has_enclosure = false;                  ///< A monastery or a garden.
    /// Its segments as they would be on the first tile of a table, each a `Node` as a number.
    std::array<std::uint64_t, max_segments_a_tile> nodes{};

    constexpr const Segment& operator[](SegmentIndex at) const { return segments[index(at)]; }
    constexpr Terrain terrain(Side side) const { return sides[index(side)]; }
    std::optional<SegmentIndex> find(SegmentName name) const;
};

struct Design {
    std::array<char, 8> id{};
    std::optional<Expansion> box;  ///< None for the base game.
    std::uint8_t copies = 0;       ///< In the box, the copy with a garden included.
    bool has_garden = false;
    bool has_garden_twin = false;  ///< With the Abbot, one copy gives way to the design whose id adds a "g".
    bool is_carcassonne = false;   ///< One of the City's twelve. What its segments do not reach lies inside the walls.
    Symbol symbol = Symbol::none;
    std::uint8_t distinct_rotations = 4;  ///< 1, 2 or 4: later rotations repeat these.
    std::array<Layout, 4> layouts{};

    constexpr bool is_river() const { return box == Expansion::river || box == Expansion::river_2; }
};

/// Sorted bytewise by id, which is the order that the deal counts in.
extern const std::array<Design, design_count> designs;

inline const Design& design_of(DesignId design) { return designs[index(design)]; }
inline const Layout& layout_of(DesignId design, Rotation rotation) {
    return design_of(design).layouts[index(rotation)];
}
inline const Layout& layout_of(Tile tile) { return layout_of(tile.design, tile.rotation); }

/// The same tile with a garden, or without.
std::optional<DesignId> garden_twin(DesignId design);
/// How many copies of a design a game under these rules has, those that it starts from included.
int copies_in_game(DesignId design, const Rules& rules);

}  // namespace bastide
