// The City's two rings of walls, its streets and courts, and its houses.
#include "art/tile/carcassonne.hpp"

#include <algorithm>

#include "art/canvas/image.hpp"

namespace bastide::art {
namespace {

constexpr Point crossroads{200, 146};
constexpr double high_street_width = 7;
constexpr Tone terracotta = 0xD0602F;

Lot lot_of(CityRect rect) {
    return {Point{rect.x, rect.y} * tile_units, Point{rect.x + rect.width, rect.y + rect.height} * tile_units};
}

Quarter quarter_at(Point point) {
    return all_quarters[(point.x < crossroads.x ? 0 : 1) + (point.y < crossroads.y ? 0 : 2)];
}

/// A court is an oval with full corners. `turn` goes once round it from 0 to 1, and `share` is 1 at its kerb.
Point court_point(Quarter quarter, double turn, double share) {
    const Lot court = lot_of(court_of_quarter(quarter));
    const Point heading = polar(2 * pi * turn), half = (court.last - court.first) * .52;
    const double fullness = std::cbrt(std::pow(std::abs(heading.x), 3) + std::pow(std::abs(heading.y), 3));
    const double reach = share / std::lerp(1., fullness, share);
    return court.middle() + Point{heading.x * half.x, heading.y * half.y} * reach;
}

/// How far a point is inside a ring that has no deep bay.
double depth_in(const Ring& ring, Point point) {
    double depth = tile_units;
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch) {
        if (distance(ring.middle(stretch), point) > 40) continue;
        const Point inward = ring.heading(stretch).right(), off = point - ring.post(stretch);
        depth = std::min(depth, inward.x * off.x + inward.y * off.y);
    }
    return depth;
}

/// The two that part the quarters, and those that lead to each court from them and from a gate.
std::vector<Line> high_streets() {
    const Ring& ring = inner_ring();
    std::vector<Line> streets{
        bezier({46, 151}, {110, 138}, {150, 152}, crossroads), bezier(crossroads, {250, 141}, {300, 154}, {354, 143}),
        bezier({198, 50}, {208, 84}, {200, 110}, crossroads), bezier(crossroads, {200, 180}, {207, 215}, {197, 254})};
    for (std::size_t gate : ring.gates) {
        const Point from = outer_ring().middle(gate), inward = ring.heading(gate).right();
        const Point court = lot_of(court_of_quarter(quarter_at(from))).middle();
        streets.push_back(bezier(from, from + inward * 36, between(court, from, .4), court));
    }
    for (Quarter quarter : all_quarters) {
        const Point court = lot_of(court_of_quarter(quarter)).middle();
        streets.push_back(bezier(court, court, {court.x + 4, crossroads.y}, {court.x + 6, crossroads.y}));
    }
    return streets;
}

void add_ring(Scenery& scenery, const Ring& ring, double height, double gate_width) {
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch)
        scenery.add(curtain_between(ring.post(stretch), ring.post(stretch + 1), height));
    for (std::size_t gate : ring.gates) {
        Building house = gatehouse(ring.middle(gate), ring.heading(gate));
        house.length = gate_width;
        house.roof = terracotta;
        scenery.add(house);
    }
}

/// Packs houses round the streets, courts and landmarks, each in the colours of its quarter.
class TownBuilder {
public:
    TownBuilder(Scenery& scenery, Detail detail) : scenery_(scenery), detail_(detail) {
        for (const Line& street : high_streets())
            for (Point point : street) taken_.push_back({raised(point, -1.5), high_street_width / 2});
        taken_.push_back({raised(crossroads, -2), 10});
        for (Quarter quarter : all_quarters)
            for (Point point : sample(48, [&](double turn) { return court_point(quarter, turn, .9); }))
                taken_.push_back({raised(point, -3.5), 3.5});
    }

    void fill(double scale, double tree_odds, Dice dice) {
        for (int y = 54; y < 254; y += 2)
            for (int x = 46; x < 356; x += 2) {
                const Point at = Point{x + 0., y + 0.} + dice.point(-.9, .9);
                const double radius = 5.5 * scale;
                if (!is_free(at, radius)) continue;
                taken_.push_back({at, radius});
                if (dice.chance(tree_odds)) {
                    scenery_.add(Tree{raised(at, -1), 3.6 * scale + .6, dice.seed()});
                    continue;
                }
                const QuarterLook& look = look_of(quarter_at(at));
                Building house = town_house(dice, at, scale, noise(x / 30., y / 30., 7) < 0 ? -1 : 1, detail_);
                house.roof = lit(mix(look.roof, house.roof, .1), dice.roll(-.14, .16));
                house.wall = mix(house.wall, look.wall, .6);
                house.height *= 1.2;
                scenery_.add(house);
            }
    }

private:
    bool is_free(Point at, double radius) const {
        const QuarterLook& look = look_of(quarter_at(at));
        const Lot court = lot_of(court_of_quarter(quarter_at(at)));
        if (look.landmark.holds(at, radius * .5) || court.holds(at, -4)) return false;
        const bool is_taken = std::any_of(taken_.rbegin(), taken_.rend(), [&](const Claim& claim) {
            const Point gap{at.x - claim.at.x, (at.y - claim.at.y) * 1.25};
            return gap.x * gap.x + gap.y * gap.y < (radius + claim.radius) * (radius + claim.radius);
        });
        return !is_taken && depth_in(outer_ring(), at) > 14 && depth_in(inner_ring(), at) > radius + 2.5 &&
               depth_in(inner_ring(), raised(at, radius)) > radius;
    }

    struct Claim {
        Point at;
        double radius;
    };
    Scenery& scenery_;
    Detail detail_;
    std::vector<Claim> taken_;
};

Scenery build_carcassonne(Detail detail) {
    Scenery scenery;
    add_ring(scenery, outer_ring(), 4.6, 19);
    add_ring(scenery, inner_ring(), 7, 12);
    for (const Tower& tower : carcassonne_towers()) scenery.add(tower);
    for (Quarter quarter : all_quarters) look_of(quarter).build(scenery, look_of(quarter).landmark.middle(), detail);
    TownBuilder town(scenery, detail);
    if (detail == Detail::coarse) {
        town.fill(1.5, 0, Dice(1));
        town.fill(1.15, 0, Dice(2));
    } else {
        town.fill(1.2, .03, Dice(1));
        town.fill(.95, .1, Dice(2));
        town.fill(.66, .75, Dice(3));
    }
    return scenery;
}

/// Built on first use and kept.
const Scenery& carcassonne_scenery(Detail detail) {
    if (detail == Detail::coarse) {
        static const Scenery plain = build_carcassonne(Detail::coarse);
        return plain;
    }
    static const Scenery full = build_carcassonne(Detail::fine);
    return full;
}

/// Flagstones in rings, faint enough to stand figures on.
void paint_court(Pen& pen, Quarter quarter, Detail detail) {
    const QuarterLook& look = look_of(quarter);
    const Point middle = lot_of(court_of_quarter(quarter)).middle();
    const auto ring = [&](double share) {
        return sample(72, [&](double turn) { return court_point(quarter, turn, share); });
    };
    pen.polygon(ring(1)).inked(lit(look.court, -.3), detail == Detail::coarse ? 1 : .4, .55);
    pen.polygon(ring(.93)).fill(look.court);
    if (detail > Detail::coarse) {
        Dice dice(index(quarter));
        constexpr int courses = 7;
        for (int course = 2; course <= courses; ++course) {
            const bool is_kerb = course == courses;
            const double from = course * .93 / courses, to = is_kerb ? 1 : (course + 1) * .93 / courses;
            const int flags = course * (is_kerb ? 8 : 6);
            for (int flag = 0; flag < flags; ++flag) {
                const double first = (flag + course * .37) / flags, last = first + 1. / flags;
                const Tone stone =
                    is_kerb ? lit(mix(look.court, look.roof, flag % 2 == 0 ? .55 : .1), -.15) : look.court;
                pen.polygon({court_point(quarter, first, from), court_point(quarter, last, from),
                             court_point(quarter, last, to), court_point(quarter, first, to)});
                pen.keep().fill(lit(stone, dice.roll(-.09, .14))).stroke(lit(look.court, -.7), .22, is_kerb ? .6 : .26);
            }
        }
    }
    const Frame frame(pen, middle);
    frame.stretch(1, foreshortening);
    pen.disc({}, 10).keep().fill(lit(look.court, .35)).stroke(look.roof, .8, .4);
    pen.star({}, 9, 8).fill(look.roof, .36);
}

void paint_town_ground(Easel& easel, const Lot& tile) {
    Pen& pen = easel.pen;
    const Detail detail = easel.detail;
    for (double width : {4.5, 6.5, 8.5}) pen.polygon(outer_ring().inset(-width)).fill(0x35502C, .08);
    pen.polygon(outer_ring().posts).fill(detail == Detail::coarse ? 0xB8945E : 0xE2C68E);
    const double shade = detail == Detail::coarse ? -.55 : detail == Detail::medium ? -.2 : -.08;
    for (Quarter quarter : all_quarters) {
        const Frame frame(pen);
        const Point far = crossroads + (look_of(quarter).landmark.middle() - crossroads) * 20;
        pen.polygon({crossroads, {far.x, crossroads.y}, far, {crossroads.x, far.y}}).clip();
        pen.polygon(inner_ring().posts).fill(lit(look_of(quarter).street, shade));
    }
    Dice dice = easel.dice(30);
    for (int cobble = 0; cobble < (detail == Detail::finest ? 1200 : detail == Detail::fine ? 200 : 0); ++cobble) {
        const Point at = tile.first + dice.point(1, 99);
        const double size = dice.roll(.5, .95);
        if (easel.plan.labels.at(at - tile.first) == paving)
            pen.oval(at, size, size * .6).fill(cobble % 2 == 0 ? palette::cream : palette::timber, .16);
    }
    for (const Line& street : high_streets()) pen.line(street);
    pen.oval(crossroads, 6, 4.5);
    pen.keep().stroke(palette::verge, high_street_width + 1, .55).stroke(0xEBD7A8, high_street_width - .4);
    pen.oval(crossroads, 6, 4.5).fill(0xEBD7A8);
    paint_fountain(pen, crossroads, 5);
    for (Quarter quarter : all_quarters)
        if (tile.holds(lot_of(court_of_quarter(quarter)).middle(), 45)) paint_court(pen, quarter, detail);
}

}  // namespace

std::vector<Tower> carcassonne_towers() {
    std::vector<Tower> towers;
    for (Point post : outer_ring().posts) towers.push_back({.at = raised(post, -1.2), .roofed = false, .size = 1.08});
    // The inner towers stand between the outer ones, so that neither hides the other.
    const Ring& ring = inner_ring();
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch)
        if (std::ranges::count(ring.gates, stretch) == 0)
            towers.push_back(
                {.at = raised(ring.middle(stretch), -1.6), .size = 1.22, .height = 9.4, .roof = terracotta});
    // Those beside a gate are roofed too.
    for (std::size_t gate : ring.gates)
        for (std::size_t post : {gate, gate + 1})
            towers[post] = {.at = towers[post].at, .size = 1.3, .height = 8, .roof = terracotta};
    return towers;
}

void paint_carcassonne(Easel& easel) {
    Pen& pen = easel.pen;
    const Point corner = *easel.plan.in_carcassonne;
    const Lot tile{corner, corner + Point{tile_units, tile_units}};
    const Frame frame(pen, -corner);
    paint_town_ground(easel, tile);
    const Scenery scenery = carcassonne_scenery(easel.detail).showing_in(tile.first, tile.last);
    paint_soft_shadow(pen, easel.detail == Detail::finest ? .35 : .55, .36,
                      [&](Pen& shade) { scenery.cast_shadows(shade); });
    scenery.paint_all(pen, easel.detail);
}

}  // namespace bastide::art
