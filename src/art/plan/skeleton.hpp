// The curves of a tile: its walls, roads and rivers, and the landmarks that those lead to. No pixels.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "art/canvas/dice.hpp"
#include "art/canvas/line.hpp"
#include "art/picture.hpp"
#include "rules/tiles.hpp"

namespace bastide::art {

inline constexpr double road_width = 6.6;
inline constexpr double verge_width = 9;
inline constexpr double river_width = 14;
inline constexpr double bank_width = 18;
inline constexpr double wall_width = 3.2;
inline constexpr double wall_height = 4.6;
inline constexpr double badge_radius = 9.5;
// The bridge on which a city crosses a river and its meadows: between its parapets, and from its middle to each end.
inline constexpr double viaduct_width = 10;
inline constexpr double viaduct_reach = 32;
inline constexpr double meadow_arch = 20;  ///< How far from the river's middle each meadow passes beneath.

inline constexpr Point tile_centre{50, 50};
/// Side n runs clockwise from corner n to corner n + 1.
inline constexpr std::array<Point, 4> tile_corners{{{0, 0}, {100, 0}, {100, 100}, {0, 100}}};

constexpr Point along_side(std::size_t side, double share) {
    return between(tile_corners[side], tile_corners[(side + 1) % 4], share);
}
constexpr Point port_of(std::size_t side) { return along_side(side, .5); }
constexpr Point inward_from(std::size_t side) { return (tile_centre - port_of(side)) * .02; }
constexpr double distance_to_edge(Point point) { return std::min({point.x, point.y, 100 - point.x, 100 - point.y}); }

/// By how many corners on a wall ends from where it starts.
enum class WallKind : std::uint8_t {
    arch = 1,  ///< A field pushes into the city from one side.
    diagonal = 2,
    cap = 3,  ///< The city pushes into the fields from one side.
};

inline constexpr int wall_steps = 64;

/// Runs from one corner of the tile to another, with the city on its right.
struct Wall {
    Line line;
    std::size_t city = 0;
    WallKind kind = WallKind::cap;
    std::vector<int> gates;   ///< Places in `line`.
    bool has_spur = false;    ///< Its last stretch to the tip of a horn is shared with the next wall.
    bool is_beneath = false;  ///< Another city passes over its middle.
    bool on_arches = false;   ///< Meadows, and a river or a city, pass beneath its middle, where it is a low parapet.

    /// The line as it shows at the top of the wall and at its foot. These meet at the corners, where the wall sinks.
    Line top() const;
    Line foot() const;
};

enum class PropKind : std::uint8_t { monastery, hamlet, spring, volcano, garden, cathedral, pigsty, inn, badge };

struct Prop {
    PropKind kind = PropKind::badge;
    Point at;
    double radius = 0;
    BadgePicture badge = BadgePicture::inn;  ///< Of a badge or an inn.
    bool is_shrine = false;                  ///< Of a monastery.
};

struct Crossing {
    Point at, heading;
};

struct Skeleton {
    std::vector<Line> shapes;  ///< By segment: a city's polygon, or the middle of a road or river.
    std::vector<Wall> walls;
    std::vector<Line> lanes;  ///< Paving from a hamlet to a gate, which belongs to no road.
    std::vector<Line> ponds;
    std::vector<Prop> props;
    std::vector<Crossing> bridges, water_gates, tunnels;
    std::optional<Point> in_carcassonne;  ///< Where the tile's corner lies in the City, if it is one of the twelve.

    const Prop* find(PropKind kind) const;
    /// The middle of the bridge that a city stands on, and the way along it that has south or east on its right.
    std::optional<Crossing> viaduct() const;
    /// Whether its first city passes under its second.
    bool has_underpass() const { return !walls.empty() && walls[0].is_beneath; }
    /// The ground of its monastery or shrine, which it must have.
    Line precinct() const;
    /// The stretches of a road that lie above ground.
    std::vector<Line> open_stretches(std::size_t road) const;
};

/// Takes some microseconds.
Skeleton skeleton_of(DesignId design, Rotation rotation);

// The steps of `skeleton_of`. They work on the design unrotated, and count on its cities being listed first.
void raise_walls(Skeleton& skeleton, const Design& design, Dice& dice);
void lay_ways(Skeleton& skeleton, const Design& design, Dice& dice);

inline std::string_view id_text(const Design& design) { return design.id.data(); }
std::uint32_t seed_of(const Design& design);
std::size_t count_of(const Layout& layout, SegmentKind kind);
/// Whether a segment joins the east side to the west and reaches no other.
constexpr bool is_band(const Segment& segment) { return segment.kind != SegmentKind::field && segment.ports == 0b1010; }

}  // namespace bastide::art
