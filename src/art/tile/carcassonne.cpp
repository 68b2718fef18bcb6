// The City's two rings of walls, its streets and courts, and its houses.
#include "art/tile/carcassonne.hpp"

#include <algorithm>

#include "art/canvas/image.hpp"

namespace bastide::art {
namespace {

constexpr Point crossroads{200, 146};
constexpr double high_street_width = 8;
constexpr Tone terracotta = 0xD0602F;

Lot lot_of(CityRect rect) {
    return {Point{rect.x, rect.y} * tile_units, Point{rect.x + rect.width, rect.y + rect.height} * tile_units};
}

Quarter quarter_at(Point point) {
    return all_quarters[(point.x < crossroads.x ? 0 : 1) + (point.y < crossroads.y ? 0 : 2)];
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

/// The two that part the quarters, and one from each gate to the nearest court.
std::vector<Line> high_streets() {
    const Ring& ring = inner_ring();
    std::vector<Line> streets{
        bezier({46, 148}, {110, 141}, {150, 149}, crossroads), bezier(crossroads, {250, 143}, {300, 151}, {354, 145}),
        bezier({201, 47}, {205, 90}, {199, 110}, crossroads), bezier(crossroads, {201, 180}, {204, 215}, {199, 254})};
    for (std::size_t gate : ring.gates) {
        const Point from = outer_ring().middle(gate), inward = ring.heading(gate).right();
        const Point court = lot_of(court_of_quarter(quarter_at(from))).middle();
        streets.push_back(bezier(from, from + inward * 36, between(court, from, .4), court));
    }
    return streets;
}

void add_ring(Scenery& scenery, const Ring& ring, double height, double gate_height) {
    for (std::size_t stretch = 0; stretch < ring.posts.size(); ++stretch)
        scenery.add(curtain_between(ring.post(stretch), ring.post(stretch + 1), height));
    for (std::size_t gate : ring.gates) {
        Building house = gatehouse(ring.middle(gate), ring.heading(gate));
        house.length = 17;
        house.height = gate_height;
        house.roof = terracotta;
        scenery.add(house);
    }
}

/// Packs houses round the streets, courts and landmarks, each in the colours of its quarter.
class TownBuilder {
public:
    TownBuilder(Scenery& scenery, Detail detail) : scenery_(scenery), detail_(detail) {
        for (const Line& street : high_streets())
            for (Point point : street) taken_.push_back({raised(point, -2.5), high_street_width / 2});
        taken_.push_back({raised(crossroads, -2), 10});
    }

    void fill(double scale, double tree_odds, Dice dice) {
        for (int y = 54; y < 254; y += 2)
            for (int x = 46; x < 356; x += 2) {
                const Point at = Point{x + 0., y + 0.} + dice.point(-.9, .9);
                const double radius = 6.3 * scale;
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
                scenery_.add(house);
            }
    }

private:
    bool is_free(Point at, double radius) const {
        const QuarterLook& look = look_of(quarter_at(at));
        const Lot court = lot_of(court_of_quarter(quarter_at(at)));
        if (look.landmark.holds(at, radius * .6) || court.holds(raised(at, radius * .5), radius * 1.05)) return false;
        const bool is_taken = std::any_of(taken_.rbegin(), taken_.rend(), [&](const Claim& claim) {
            const Point gap{at.x - claim.at.x, (at.y - claim.at.y) * 1.25};
            return gap.x * gap.x + gap.y * gap.y < (radius + claim.radius) * (radius + claim.radius);
        });
        return !is_taken && depth_in(inner_ring(), at) > radius + 1 && depth_in(outer_ring(), at) > radius + 14 &&
               depth_in(inner_ring(), raised(at, radius * .7)) > radius;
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
    add_ring(scenery, outer_ring(), 4.6, 9);
    add_ring(scenery, inner_ring(), 7.5, 12);
    for (const Tower& tower : carcassonne_towers()) scenery.add(tower);
    for (Quarter quarter : all_quarters) look_of(quarter).build(scenery, look_of(quarter).landmark.middle(), detail);
    TownBuilder town(scenery, detail);
    if (detail == Detail::coarse) {
        town.fill(1.5, 0, Dice(1));
        town.fill(1.15, 0, Dice(2));
    } else {
        town.fill(1.1, .04, Dice(1));
        town.fill(.85, .15, Dice(2));
        town.fill(.62, .7, Dice(3));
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

void paint_court(Pen& pen, Quarter quarter, Detail detail) {
    const Lot court = lot_of(court_of_quarter(quarter));
    const QuarterLook& look = look_of(quarter);
    const auto inset = [&](double by) -> Pen& {
        const Point size = court.last - court.first;
        return pen.box(court.first.x + by, court.first.y + by, size.x - 2 * by, size.y - 2 * by, 9 - by);
    };
    inset(0).inked(mix(look.court, look.roof, .45), detail == Detail::coarse ? 1 : .45, .6);
    inset(2).fill({court.first, court.last, {lit(look.court, .25), look.court, lit(look.court, -.06)}});
    if (detail == Detail::coarse) return;
    // Flagstones in rings, faint enough to stand figures on.
    const Frame frame(pen);
    inset(2).clip();
    const auto flag = [&](double angle, double radius) {
        const Point round = polar(angle, radius);
        return court.middle() + Point{round.x, round.y * foreshortening};
    };
    for (int course = 1; course < 9; ++course) {
        const double radius = course * 5.5;
        pen.oval(court.middle(), radius, radius * foreshortening);
        for (int joint = 0; detail >= Detail::fine && joint < course * 6; ++joint) {
            const double angle = (joint + course * .37) * pi / (course * 3);
            pen.line({flag(angle, radius), flag(angle, radius + 5.5)});
        }
    }
    pen.stroke(lit(look.court, -.6), .25, .3);
    const Frame middle(pen, court.middle());
    middle.stretch(1, foreshortening);
    pen.star({}, 10.5, 8).fill(look.roof, .22);
}

void paint_town_ground(Easel& easel, const Lot& tile) {
    Pen& pen = easel.pen;
    const Detail detail = easel.detail;
    for (double width : {4.5, 6.5, 8.5}) pen.polygon(outer_ring().inset(-width)).fill(0x35502C, .08);
    pen.polygon(outer_ring().posts).fill(detail == Detail::coarse ? 0xA98554 : 0xCDB17A);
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
