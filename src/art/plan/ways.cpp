// Roads and rivers leave the middle of a side at a right angle, whatever they do further in.
#include <bit>
#include <limits>
#include <optional>

#include "art/plan/skeleton.hpp"

namespace bastide::art {
namespace {

Line curve_between(std::size_t from, std::size_t to, double pull) {
    return bezier(port_of(from), port_of(from) + inward_from(from) * pull, port_of(to) + inward_from(to) * pull,
                  port_of(to));
}

Line curve_to(std::size_t from, Point end) {
    return bezier(port_of(from), port_of(from) + inward_from(from) * 18, between(end, port_of(from), .3), end);
}

/// One line that doubles back through the west, north and east.
Line river_fork() {
    Line line = curve_between(3, 0, 44);
    for (const Line& arm : {curve_between(0, 1, 44), curve_between(1, 3, 30)})
        line.insert(line.end(), arm.begin(), arm.end());
    return line;
}

std::optional<Crossing> crossing_of(const Line& over, const Line& under) {
    std::optional<Crossing> found;
    double narrowest = 2;
    for (int at = 4; at <= curve_steps - 4; ++at)
        for (Point point : under)
            if (const double gap = distance(over[at], point); gap < narrowest) {
                narrowest = gap;
                found = {over[at], (over[at + 4] - over[at - 4]).unit()};
            }
    return found;
}

class WayBuilder {
public:
    WayBuilder(Skeleton& skeleton, const Design& design, Dice& dice)
        : skeleton_(skeleton),
          design_(design),
          layout_(design.layouts[0]),
          dice_(dice),
          cities_(count_of(layout_, SegmentKind::city)),
          dead_ends_(std::ranges::count_if(
              layout_.segments, [](const Segment& way) { return way.kind == SegmentKind::road && way.edges == 1; })) {}

    void build() {
        place_hub();
        for (std::size_t at = 0; at < layout_.segments.size(); ++at) {
            const Segment& way = layout_.segments[at];
            if (way.kind != SegmentKind::road && way.kind != SegmentKind::river) continue;
            skeleton_.shapes[at] = way.edges == 3 ? river_fork() : way.edges == 2 ? through_way(way) : dead_end(way);
        }
        build_bridges();
    }

private:
    bool has(SegmentKind kind) const { return count_of(layout_, kind) > 0; }
    bool has_volcano() const { return design_.symbol == Symbol::volcano; }

    /// The monastery or hamlet at which roads end.
    void place_hub() {
        const std::string_view id = id_text(design_);
        if (has(SegmentKind::monastery)) {
            Prop yard{PropKind::monastery, tile_centre, 27};
            if (cities_ > 0 && layout_.segments[0].edges == 1)
                yard = {PropKind::monastery, {50, dead_ends_ > 0 ? 60. : 64.}, dead_ends_ > 0 ? 22. : 24.};
            else if (cities_ > 0 || has(SegmentKind::river))
                yard = {PropKind::monastery, {50, cities_ > 0 ? 35. : 33.}, 23};
            yard.is_shrine = std::ranges::any_of(
                layout_.segments, [](const Segment& segment) { return segment.marks.has(Mark::shrine); });
            hub_ = yard.at;
            skeleton_.props.push_back(yard);
        } else if (dead_ends_ > 2 || id == "IC5" || id == "TB23") {
            hub_ = cities_ == 1 ? Point{50, 55} : tile_centre;
            skeleton_.props.push_back({PropKind::hamlet, *hub_, 8});
            // Two roads alone would not part the fields that the hamlet must part.
            for (std::size_t city = 0; dead_ends_ == 2 && city < cities_; ++city) {
                const Point heading = -inward_from(std::countr_zero(layout_.segments[city].ports));
                skeleton_.lanes.push_back(to_wall(*hub_, heading, city, SegmentKind::road));
            }
        }
    }

    /// Bends a line from side to side and bows it south, leaving its ends as they are.
    Line wandering(const Line& line, double amount, double bow = 0) {
        const double strength = dice_.roll(.6, 1) * amount;
        const double swing = strength * dice_.sign();
        Line bent = line;
        for (int at = 0; at <= curve_steps; ++at) {
            const double angle = pi * at / curve_steps;
            const Point push = tangent(line, at).right() * (swing * std::sin(2 * angle)) + Point{0, bow};
            bent[at] = line[at] + push * (std::sin(angle) * std::sin(angle));
        }
        return bent;
    }

    /// Leads to the nearest stretch of a city's wall, and opens a gate there.
    Line to_wall(Point from, Point heading, std::size_t city, SegmentKind kind) {
        const Point aim = from + heading * (dead_ends_ == 2 ? 14 : 34);
        const int margin = skeleton_.walls[0].has_spur ? 30 : 20;  // Keeps gates off the corners, and off a spur.
        std::size_t nearest = 0;
        int gate = 0;
        double shortest = std::numeric_limits<double>::max();
        for (std::size_t number = 0; number < skeleton_.walls.size(); ++number)
            for (int at = margin; skeleton_.walls[number].city == city && at <= wall_steps - margin; ++at)
                if (const double gap = distance(skeleton_.walls[number].line[at], aim); gap < shortest) {
                    shortest = gap;
                    nearest = number;
                    gate = at;
                }
        Wall& wall = skeleton_.walls[nearest];
        const Crossing entry{wall.line[gate], tangent(wall.line, gate).right()};
        wall.gates.push_back(gate);
        if (kind == SegmentKind::river) skeleton_.water_gates.push_back(entry);
        const double pull = distance(from, entry.at) * .42;
        return bezier(from, from + heading * pull, entry.at - entry.heading * pull, entry.at);
    }

    Line through_way(const Segment& way) {
        const std::size_t from = std::countr_zero(way.ports);
        const std::size_t to = std::bit_width(way.ports) - 1U;
        const bool hemmed_in =
            cities_ > 0 || count_of(layout_, SegmentKind::road) + count_of(layout_, SegmentKind::river) > 1;
        if (to - from != 2) return wandering(curve_between(from, to, 29), hemmed_in ? 2.5 : 3.5);

        Line straight = curve_between(from, to, 33);
        if (cities_ > 0 && is_band(layout_.segments[0])) {
            if (way.kind == SegmentKind::road)
                for (std::size_t side : {from, to})
                    skeleton_.tunnels.push_back({port_of(side) + inward_from(side) * 16, inward_from(side)});
            return straight;
        }
        if (hub_ || has_volcano()) return wandering(straight, 0, hub_ ? 22 : 20);
        return wandering(straight, hemmed_in ? 2.5 : 6.5, cities_ == 1 && is_band(way) ? 5 : 0);
    }

    Line dead_end(const Segment& way) {
        const std::size_t from = std::countr_zero(way.ports);
        if (way.kind == SegmentKind::road && hub_) return wandering(curve_to(from, *hub_), 2.5);
        if (cities_ > 0) return to_wall(port_of(from), inward_from(from), 0, way.kind);
        if (way.kind == SegmentKind::river) return to_pond(from);
        skeleton_.props.push_back({PropKind::volcano, {50, 46}, 27});
        return wandering(curve_to(from, tile_centre), 2.5);
    }

    /// A spring flows to the east, and a lake fills from the west.
    Line to_pond(std::size_t from) {
        const bool spring = from == index(Side::east);
        const Point centre = spring ? Point{40, 50} : has_volcano() ? Point{30, 60} : Point{54, 50};
        const double radius = spring ? 12 : has_volcano() ? 17 : 27;
        const double phase = dice_.roll(0, 6);
        skeleton_.ponds.push_back(sample(96, [&](double share) {
            const double angle = 2 * pi * share;
            const double bays =
                .06 * std::sin(3 * angle + phase) + .04 * std::sin(5 * angle) + .08 * std::cos(2 * angle);
            return centre + polar(angle, radius * (1 + bays));
        }));
        if (spring) skeleton_.props.push_back({PropKind::spring, centre, 13});
        return wandering(curve_to(from, centre), has_volcano() ? 0 : 5);
    }

    /// A road crosses every river, and any through road that is listed before it.
    void build_bridges() {
        const auto& segments = layout_.segments;
        for (std::size_t over = 0; over < segments.size(); ++over)
            for (std::size_t under = 0; segments[over].kind == SegmentKind::road && under < segments.size(); ++under) {
                const Segment& below = segments[under];
                const bool lower_road = below.kind == SegmentKind::road && under < over && below.edges == 2;
                if (below.kind != SegmentKind::river && !lower_road) continue;
                if (const auto crossing = crossing_of(skeleton_.shapes[over], skeleton_.shapes[under]))
                    skeleton_.bridges.push_back(*crossing);
            }
    }

    Skeleton& skeleton_;
    const Design& design_;
    const Layout& layout_;
    Dice& dice_;
    std::size_t cities_;
    std::ptrdiff_t dead_ends_;
    std::optional<Point> hub_;
};

}  // namespace

void lay_ways(Skeleton& skeleton, const Design& design, Dice& dice) { WayBuilder(skeleton, design, dice).build(); }

}  // namespace bastide::art
