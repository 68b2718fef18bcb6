// The City of Carcassonne, in units of the whole. Each of its tiles prints what reaches it.
#include "art/tile/carcassonne.hpp"

#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {
namespace {

constexpr Point city_middle{200, 146};

constexpr Block wall_tower{"M -4 5 -4 -5 4 -5 4 5 C 2 6.2 -2 6.2 -4 5 Z", "M -5.8 -4.4 0 -13 5.8 -4.4 Z",
                           "M 0 -1.2 0 1.8"};
constexpr Block castle_keep{
    "M -26 28 -26 -4 -14 -4 -14 6 -10 6 -10 -24 -6 -24 -6 -20 -2 -20 -2 -24 2 -24 2 -20 6 -20 6 -24 10 -24 10 6 14 6 "
    "14 -4 26 -4 26 28 Z",
    "M -28.4 -3.6 -20 -20 -11.6 -3.6 Z M 28.4 -3.6 20 -20 11.6 -3.6 Z M -6 28 -6 19 C -6 11 6 11 6 19 L 6 28 Z "
    "M -2 -4 -2 -11 C -2 -14 2 -14 2 -11 L 2 -4 Z M 0 -37 12 -33.4 0 -30 Z M -21.4 4 -18.6 4 -18.6 11 -21.4 11 Z "
    "M 21.4 4 18.6 4 18.6 11 21.4 11 Z",
    "M -14 6 -14 28 M 14 6 14 28 M -10 6 10 6 M 0 -24 0 -37"};
constexpr Block smithy{
    "M -23 24 -23 -2 23 -2 23 24 Z M 9 -14 9 -25 17 -25 17 -14 Z "
    "M 11 -29 C 4 -28 3 -35 8 -35 C 9 -41 18 -41 19 -37 C 25 -38 25 -30 19 -30 Z",
    "M -27 -1.4 -18 -16 18 -16 27 -1.4 Z "
    "M -16 6 14 6 14 10 C 7 11 5 15 10 18 L 10 21.4 -7 21.4 -7 18 C -3 16 -3 13 -6 12 C -11 11.6 -14 9.6 -16 6 Z"};
constexpr Block market_hall{
    "M -25 22 -25 2 25 2 25 22 Z M -4 -14 -4 -22 4 -22 4 -14 Z",
    "M -29 2.6 -19 -15 19 -15 29 2.6 Z M -6 -21.6 0 -31 6 -21.6 Z M -21 22 -21 13 C -21 5.6 -10 5.6 -10 13 L -10 22 Z "
    "M -5.5 22 -5.5 13 C -5.5 5.6 5.5 5.6 5.5 13 L 5.5 22 Z M 21 22 21 13 C 21 5.6 10 5.6 10 13 L 10 22 Z",
    "",
    "M -21 1 -14 -13 -10 -13 -15 1 Z M -9 1 -6 -13 -2 -13 -3 1 Z M 9 1 6 -13 2 -13 3 1 Z M 21 1 14 -13 10 -13 15 1 Z"};

Lot court_lot(Quarter quarter) {
    const CityRect court = court_of_quarter(quarter);
    return {Point{court.x, court.y} * tile_units, Point{court.x + court.width, court.y + court.height} * tile_units};
}

/// The ring has no deep bay.
bool is_well_inside(const Ring& ring, Point at) {
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch) {
        const Point inward = ring.heading(stretch).right(), off = at - ring.post(stretch);
        if (inward.x * off.x + inward.y * off.y < 5) return false;
    }
    return true;
}

bool is_building_ground(Point at) {
    constexpr double street = 8;
    if (std::abs(at.x - city_middle.x) < street || std::abs(at.y - city_middle.y) < street) return false;
    const Quarter quarter = all_quarters[(at.x < city_middle.x ? 0 : 1) + (at.y < city_middle.y ? 0 : 2)];
    const Point landmark = look_of(quarter).landmark.middle();
    return !Lot{landmark - Point{30, 36}, landmark + Point{30, 30}}.holds(at) && !court_lot(quarter).holds(at, 2) &&
           is_well_inside(outer_ring(), at);
}

}  // namespace

void cut_carcassonne(const Press& press, Point corner) {
    Pen& pen = press.pen;
    const Frame frame(pen, -corner);
    const Ring& ring = outer_ring();
    const auto shows = [&](Point at, double reach) { return distance_to_edge(at - corner) > -reach; };
    pen.polygon(ring.posts).fill(white);
    {  // Two streets part the quarters.
        const Frame inside(pen);
        pen.polygon(ring.posts).clip();
        pen.line({{0, city_middle.y}, {400, city_middle.y}}).line({{city_middle.x, 0}, {city_middle.x, 300}});
        pen.keep().stroke(black, 8 + 2 * press.hair).stroke(white, 8);
    }
    // No house stands across a street, so the quarter that this tile lies in, or the two, are enough.
    const Point first{corner.x < city_middle.x ? 30 : city_middle.x, corner.y < city_middle.y ? 30 : city_middle.y};
    const Point last{first.x + 170, corner.y + tile_units < city_middle.y ? city_middle.y : 270};
    for (const double top : {30., city_middle.y})
        if (top >= first.y && top < last.y) {
            const double bottom = top < city_middle.y ? city_middle.y : 270;
            const auto is_ground = [&](Point at) { return at.y > top && at.y < bottom && is_building_ground(at); };
            cut_town(press, {{first.x, top}, {last.x, bottom}, is_ground}, 1, corner);
        }
    const std::array landmarks{&castle_keep, &smithy, &great_church, &market_hall};
    for (Quarter quarter : all_quarters) {
        const Lot court = court_lot(quarter);
        const Point size = court.last - court.first, landmark = look_of(quarter).landmark.middle();
        pen.box(court.first.x, court.first.y, size.x, size.y, 18).stroke(black, press.hair);
        if (shows(landmark, 42)) press.print(*landmarks[index(quarter)], landmark, .92);
    }
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch)
        if (shows(ring.middle(stretch), 30)) press.rampart({ring.post(stretch), ring.post(stretch + 1)});
    for (Point post : ring.posts)
        if (shows(post, 20)) press.print(wall_tower, post, 1.2);
    for (std::size_t gate : ring.gates)
        if (shows(ring.middle(gate), 20)) Press{pen, 1.4 * press.hair}.print(town_gate, ring.middle(gate), 1.15);
}

}  // namespace bastide::art::woodcut
