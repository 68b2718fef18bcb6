// Every wall runs from one corner of the tile to another, so the cities of neighbouring tiles always meet.
#include <optional>

#include "art/plan/skeleton.hpp"

namespace bastide::art {
namespace {

/// A wall that curves from a corner to a fork, and runs straight from there to the tip of a horn.
Line spurred(Line curve, Point tip) {
    constexpr int spur_steps = wall_steps - curve_steps;
    const Point fork = curve.back();
    for (double step = 1; step <= spur_steps; ++step) curve.push_back(between(fork, tip, step / spur_steps));
    return curve;
}

/// One side of a city that crosses a valley. It hugs the tile's sides and narrows to a bridge, so that the meadows
/// and the river lie open on both sides of it.
Line bridge_wall(Point from, Point to) {
    constexpr double shore = 50 - viaduct_reach, deck = 50 - viaduct_width / 2;
    const Line flank = bezier({0, 0}, {14, 12}, {shore, 22}, {shore, deck - 6});
    const Line elbow = bezier(flank.back(), {shore, deck - 2}, {shore + 2, deck}, {shore + 6, deck});
    Line half;
    for (int at = 0; at < curve_steps; at += 2) half.push_back(flank[at]);
    for (int at = 0; at < curve_steps; at += 10) half.push_back(elbow[at]);
    for (Point point : sample(8, [&](double share) { return between(elbow.back(), {50, deck}, share); }))
        half.push_back(point);

    const Point along = (to - from).unit();
    Line line;
    for (int at = 0; at <= wall_steps; ++at) {
        const Point local = half[std::min(at, wall_steps - at)];
        line.push_back(from + along * (2 * at > wall_steps ? 100 - local.x : local.x) + along.right() * local.y);
    }
    return line;
}

class WallBuilder {
public:
    explicit WallBuilder(const Design& design)
        : layout_(design.layouts[0]),
          id_(id_text(design)),
          cities_(count_of(layout_, SegmentKind::city)),
          is_suburb_(design.is_carcassonne) {
        for (std::size_t corner = 0; corner < 4; ++corner)
            if (!is_suburb_ && fields_meet_at(corner)) horn_ = corner;
        if (id_ == "PD10") horn_ = 3;  // Its inner field must be parted from its outer one.
    }

    void build(Skeleton& skeleton, Dice& dice) const {
        for (std::size_t city = 0; city < cities_; ++city)
            for (std::size_t corner = 0; corner < 4; ++corner) {
                if (!touches(city, corner)) continue;
                Line& polygon = skeleton.shapes[city];
                polygon.push_back(tile_corners[corner]);
                if (layout_.segments[city].reaches(all_sides[corner])) continue;
                Wall& wall = skeleton.walls.emplace_back(wall_from(city, corner, dice.roll(0, 6)));
                if (city == 0) narrow_horn(wall, corner);
                polygon.insert(polygon.end(), wall.line.begin() + 1, wall.line.end() - 1);
            }
    }

private:
    bool is_city(std::size_t side) const { return layout_.sides[side % 4] == Terrain::city; }

    bool fields_meet_at(std::size_t corner) const {
        return !is_city(corner) && !is_city(corner + 3) &&
               layout_.at_half_side[2 * corner] != layout_.at_half_side[(2 * corner + 7) % 8];
    }

    bool touches(std::size_t city, std::size_t corner) const {
        const Segment& segment = layout_.segments[city];
        return segment.reaches(all_sides[corner]) || segment.reaches(all_sides[(corner + 3) % 4]) ||
               (city == 0 && horn_ == corner);
    }

    bool is_shared(std::size_t corner) const {
        int sharers = 0;
        for (std::size_t city = 0; city < cities_; ++city) sharers += touches(city, corner) ? 1 : 0;
        return sharers > 1;
    }

    bool spans_river() const { return is_band(layout_.segments[0]) && layout_.terrain(Side::north) == Terrain::river; }

    /// One city from north to south, and a second from east to west, which goes over it.
    bool has_crossing_cities() const { return cities_ == 2 && is_band(layout_.segments[1]); }

    /// Where fields are tight, the two walls of a horn merge into one, which parts them just as well.
    void narrow_horn(Wall& wall, std::size_t start) const {
        const bool between_roads = horn_ == 2U && cities_ == 1 && layout_.segments[0].ports == 0b1001 && is_crowded();
        if (!horn_ || (id_ != "PD10" && !between_roads)) return;
        const bool from_tip = start == *horn_;
        const Line curve = id_ == "PD10" ? (from_tip ? bezier({0, 0}, {16, 18}, {36, 30}, {31, 54})
                                                     : bezier({100, 0}, {76, 22}, {44, 28}, {31, 54}))
                                         : (from_tip ? bezier({0, 100}, {14, 74}, {26, 56}, {60, 60})
                                                     : bezier({100, 0}, {74, 14}, {56, 26}, {60, 60}));
        wall.has_spur = true;
        wall.line = spurred(curve, tile_corners[*horn_]);
        if (from_tip) std::ranges::reverse(wall.line);
    }

    /// Whether a road or a garden takes up part of the fields, so that the walls must leave them more room.
    bool is_crowded() const {
        return count_of(layout_, SegmentKind::road) + count_of(layout_, SegmentKind::garden) > 0;
    }

    /// Two caps that face each other across a crowded field, or a river.
    bool is_strait() const {
        const bool is_tight = is_crowded() || count_of(layout_, SegmentKind::river) > 0;
        return cities_ == 2 && is_tight && layout_.segments[0].edges == 1 && is_city(2);
    }

    /// How far an arch or a cap reaches from its side.
    double depth(const Wall& wall, bool over_city) const {
        if (wall.is_beneath) return 41;
        if (is_suburb_ || (wall.kind == WallKind::cap && count_of(layout_, SegmentKind::monastery) > 0)) return 25;
        if (wall.kind == WallKind::cap)
            return is_band(layout_.segments[0]) ? 23 : is_strait() ? 25 : cities_ > 2 ? 27 : 32;
        if (horn_) return 36;
        if (id_ == "PD13") return 33;  // Its city must hold a monastery.
        if (!is_band(layout_.segments[wall.city])) return is_crowded() ? 56 : 42;
        if (over_city) return 58;      // Room for a field and a cap.
        if (id_ == "PD25") return 38;  // Room for grass round a tunnel's mouth.
        return cities_ > 1 ? 21 : is_crowded() ? 35 : 32;
    }

    /// How steeply an arch or a cap leaves a corner.
    double slope(const Wall& wall, std::size_t corner, bool over_city) const {
        if (wall.is_beneath) return 2.3;
        if (over_city) return 1.6;
        if (horn_ == corner) return is_shared(corner) ? .46 : .68;
        if (is_shared(corner)) return .66;  // Leaves grass between the two cities.
        if (wall.kind == WallKind::arch && cities_ == 1 && !horn_ && is_crowded()) return 2;
        return is_strait() ? .95 : 1.3;
    }

    /// How far a diagonal sags into its city.
    double sag() const {
        if (id_ == "PD10") return 21;
        if (id_ == "TB14") return 16;
        if (cities_ > 1) return cities_ > 2 ? 14 : 8;
        return horn_ ? -13 : 3;
    }

    Wall wall_from(std::size_t city, std::size_t start, double phase) const {
        std::size_t span = 1;
        while (!touches(city, (start + span) % 4)) ++span;
        const std::size_t end = (start + span) % 4;
        Wall wall{.city = city,
                  .kind = static_cast<WallKind>(span),
                  .is_beneath = has_crossing_cities() && city == 0,
                  .on_arches = spans_river() || (has_crossing_cities() && city == 1)};
        if (wall.on_arches) {
            wall.line = bridge_wall(tile_corners[start], tile_corners[end]);
            return wall;
        }

        const bool over_city = wall.kind == WallKind::arch && is_city(start);
        const double reach = depth(wall, over_city);
        const double first_slope = slope(wall, start, over_city);
        const double last_slope = slope(wall, end, over_city);
        const double bow = sag();
        const auto inset = [&](double share) {
            const double wobble = std::sin(pi * share) * std::sin(share * 11 + phase);
            if (wall.kind == WallKind::diagonal) return bow * std::sin(pi * share) + 2.2 * wobble;
            const double height = soft_minimum(reach, first_slope * 100 * share, last_slope * 100 * (1 - share));
            return (wall.kind == WallKind::cap ? -height : height) + .9 * wobble;
        };
        const Point along = tile_corners[end] - tile_corners[start];
        wall.line = sample(wall_steps, [&](double share) {
            return tile_corners[start] + along * share + along.unit().right() * inset(share);
        });
        return wall;
    }

    /// Rounds the shoulders of a trapezium.
    static double soft_minimum(double top, double rising, double falling) {
        constexpr double sharpness = 3.5;
        const auto pull = [&](double height) { return std::pow(top / std::max(height, 1e-3), sharpness); };
        return top * std::pow(1 + pull(rising) + pull(falling), -1 / sharpness);
    }

    const Layout& layout_;
    std::string_view id_;
    std::size_t cities_;
    bool is_suburb_;                   ///< Its city lies under the walls of Carcassonne.
    std::optional<std::size_t> horn_;  ///< A corner to which the first city reaches out, to part two fields.
};

}  // namespace

void raise_walls(Skeleton& skeleton, const Design& design, Dice& dice) { WallBuilder(design).build(skeleton, dice); }

}  // namespace bastide::art
