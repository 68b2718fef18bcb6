// A city is black roofs on cobbles, inside a wall with battlements.
#include "art/tile/tile.hpp"
#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {

const Block town_gate{
    "M -8.6 7 -8.6 -8.6 -4.8 -8.6 -4.8 -5.6 -1.9 -5.6 -1.9 -8.6 1.9 -8.6 1.9 -5.6 4.8 -5.6 4.8 -8.6 "
    "8.6 -8.6 8.6 7 Z",
    "M -4.2 7 -4.2 1.6 C -4.2 -4.2 4.2 -4.2 4.2 1.6 L 4.2 7 Z"};

namespace {

struct House {
    Block block;
    double half_width, height;
};

constexpr std::array<House, 4> town_houses{{
    {{"M -8 0 -8 -6.4 -4.4 -12 4.6 -12 8 -6.4 8 0 Z",
      "M -4.4 -12.4 4.8 -12.4 9.2 -5.8 -.6 -5.8 Z M -5.6 0 -5.6 -4.4 -3 -4.4 -3 0 Z", "M -.6 -6 -.6 0"},
     9,
     12.5},
    {{"M -7 0 -7 -6.4 7 -6.4 7 0 Z", "M -8.8 -6 -5.4 -12 5.4 -12 8.8 -6 Z M -1.4 0 -1.4 -3.8 1.4 -3.8 1.4 0 Z"},
     8.6,
     12},
    {{"M -6.6 0 -6.6 -8.6 -3 -14.4 3.4 -14.4 6.6 -8.6 6.6 0 Z",
      "M -3 -14.8 3.6 -14.8 7.8 -8 .6 -8 Z M -4.2 -4.2 -4.2 -7.4 -1.8 -7.4 -1.8 -4.2 Z", "M .6 -8 .6 0"},
     7.6,
     15},
    {{"M -4.4 0 -4.4 -9 4.4 -9 4.4 0 Z", "M -6 -8.6 0 -16 6 -8.6 Z M -1.3 0 -1.3 -4.4 1.3 -4.4 1.3 0 Z"}, 6, 16},
}};

/// What a house takes up.
struct Plot {
    const House* house;
    Point foot;
    double scale;
    bool mirrored;

    Point middle() const { return raised(foot, house->height * scale / 2); }
    Point half() const { return Point{house->half_width, house->height / 2} * scale; }
    bool reaches(Point at, Point margin) const {
        return std::abs(at.x - middle().x) < half().x + margin.x && std::abs(at.y - middle().y) < half().y + margin.y;
    }
};

bool is_open(const Town& town, Point at) {
    return town.is_ground(at) &&
           std::ranges::none_of(town.taken, [&](const Prop& disc) { return distance(disc.at, at) < disc.radius; });
}

bool has_room_for(const Town& town, const Plot& plot) {
    constexpr std::array<Point, 7> extremes{{{0, 0}, {-.9, 1}, {.9, 1}, {-1, 0}, {1, 0}, {-.5, -1}, {.5, -1}}};
    return std::ranges::all_of(extremes, [&](Point corner) {
        return is_open(town, plot.middle() + Point{corner.x * plot.half().x, corner.y * plot.half().y});
    });
}

std::vector<Plot> plots_in(const Town& town, double scale, double street, Dice dice) {
    std::vector<Plot> plots;
    for (double size : {scale, scale * .8})
        for (int y = static_cast<int>(town.first.y); y < town.last.y; y += 2)
            for (int x = static_cast<int>(town.first.x); x < town.last.x; x += 2) {
                const Point foot = Point{x + 0., y + 0.} + dice.point(-1, 1);
                // A house is chosen by its place and not by trying, or the narrowest would always win.
                const std::uint32_t choice = scramble(x / 12 * 31 + y / 12 * 977 + plots.size());
                const Plot plot{&town_houses[choice % 7 % town_houses.size()], foot, size, (choice & 64) != 0};
                const Point margin = plot.half() + Point{street, street * .8};
                if (!town.is_ground(foot) || std::any_of(plots.rbegin(), plots.rend(), [&](const Plot& other) {
                        return other.reaches(plot.middle(), margin);
                    }))
                    continue;
                if (has_room_for(town, plot)) plots.push_back(plot);
            }
    return plots;
}

void cut_city(const Press& press, const Plan& plan, std::size_t city, std::vector<Prop> taken, std::uint32_t seed) {
    Pen& pen = press.pen;
    pen.polygon(plan.shapes[city]).fill(white);
    Room room([&](Point point) { return plan.labels.at(point) == city; }, 2);
    for (const Wall& wall : plan.walls)
        if (wall.city == city)
            for (const Crossing& step : steps_along(wall.line, 6)) room.take(step.at, 3);
    // A bare strip along each edge lets the tiles of a city be counted.
    const auto is_ground = [&](Point at) { return distance_to_edge(at) > 7 && room.at(at) > 1.9; };
    cut_town(press, {{}, {100, 100}, is_ground, std::move(taken)}, seed);

    const std::optional<Crossing> viaduct = plan.viaduct();
    for (const Wall& wall : plan.walls)
        if (wall.city == city) press.rampart(offset(wall.line, viaduct ? -.6 : .6), viaduct ? 36 : 0);
    if (!viaduct) return;
    // Cobbles run on over the bridge, or under it, so that it is never taken for a road.
    const Point way = plan.has_underpass() && city == 0 ? viaduct->heading.right() : viaduct->heading;
    for (int cobble = -5; cobble <= 5; ++cobble) pen.disc(viaduct->at + way * (5.4 * cobble), 1.05 * press.hair);
    pen.fill(black);
}

}  // namespace

void cut_town(const Press& press, const Town& town, std::uint32_t seed, Point corner) {
    const auto shows = [&](Point at, double margin) { return distance_to_edge(at - corner) > -margin; };
    const std::vector<Plot> plots = plots_in(town, .53 + .3 * press.hair, 12 + 7 * press.hair, Dice(seed));
    // The cobbles' lattice fits a tile exactly, so it runs on across tiles.
    const int rows = 2 * static_cast<int>(std::round(10 / press.hair));
    const double pitch = 100. / rows;
    for (int row = 0; row < rows; ++row)
        for (int column = row % 2; column < rows; column += 2) {
            const Point at = corner + Point{column + .5, row + .5} * pitch;
            if (is_open(town, at) &&
                std::ranges::none_of(plots, [&](const Plot& plot) { return plot.reaches(at, {}); }))
                press.pen.line({at, at});
        }
    press.pen.stroke(black, 1.5 * press.hair);
    for (const Plot& plot : plots)
        if (shows(plot.middle(), 12)) press.print(plot.house->block, plot.foot, plot.scale, 0, plot.mirrored);
}

void cut_cities(const Press& press, const Plan& plan, std::span<const Prop> badges, std::uint32_t seed) {
    std::vector<Prop> taken(badges.begin(), badges.end());
    for (Prop& badge : taken) badge.radius += 1.5;
    for (const Prop& prop : plan.props) {
        if (prop.kind == PropKind::monastery) taken.push_back({.at = prop.at, .radius = prop.radius + 2});
        if (prop.kind == PropKind::cathedral) taken.push_back({.at = raised(prop.at, -4), .radius = 36});
    }
    const std::vector<Tower> towers = towers_of(plan);
    for (const Tower& tower : towers) taken.push_back({.at = raised(tower.at, 1.6), .radius = 6.5});
    Line gates;
    for (const Wall& wall : plan.walls)
        for (int gate : wall.gates) gates.push_back(wall.line[gate]);
    for (Point gate : gates) taken.push_back({.at = gate, .radius = 11});
    if (plan.viaduct()) taken.push_back({.at = tile_centre, .radius = 31});
    for (const Crossing& tunnel : plan.tunnels)
        for (double depth : {20, 27, 34}) taken.push_back({.at = tunnel.at + tunnel.heading * depth, .radius = 7.5});

    for (std::size_t city = 0; city < count_of(plan.layout, SegmentKind::city); ++city)
        cut_city(press, plan, city, taken, seed + city);
    cut_crossings(press, plan);
    // They are seen from above, since a roofed one would look like a house in a gap of the wall.
    for (const Tower& tower : towers)
        press.pen.disc(raised(tower.at, 1.6), 3.2).keep().fill(white).stroke(black, .6 + press.hair);
    if (!plan.water_gates.empty()) return;
    for (Point gate : gates) Press{press.pen, 1.4 * press.hair}.print(town_gate, gate, .92);
}

}  // namespace bastide::art::woodcut
