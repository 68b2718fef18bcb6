// The ground and houses inside the walls.
#include "art/plan/room.hpp"
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

constexpr std::array<Tone, 7> roof_tones{palette::roof, 0xD66A38, 0xBB4B2E, 0xDB7A43,
                                         palette::roof, 0xB4553A, 0xD05E34};
constexpr std::array<Tone, 4> wall_tones{palette::plaster, 0xF2DDB0, 0xFBF3E0, 0xEBCF9C};

/// Small tiles have no room for shadows between houses, so their streets are shaded all over. That also keeps a city
/// darker than a field.
constexpr Tone street_tone(Detail detail) {
    return mix(palette::sand, 0xA06C40, detail == Detail::coarse ? 1 : detail == Detail::medium ? .4 : .14);
}

void paint_streets(Easel& easel, std::size_t city) {
    const Plan& plan = easel.plan;
    Pen& pen = easel.pen;
    const Tone ground = street_tone(easel.detail);
    pen.polygon(plan.shapes[city]).fill(ground);
    if (easel.detail < Detail::fine) return;
    Dice dice = easel.dice(20);
    const bool finest = easel.detail == Detail::finest;
    for (int cobble = 0; cobble < (finest ? 1500 : 260); ++cobble) {
        const Point at = dice.point(1, 99);
        const double size = dice.roll(.6, 1.1) * (finest ? .8 : 1);
        if (plan.labels.at(at) == city)
            pen.oval(at, size, size * .6).fill(lit(ground, cobble % 2 == 0 ? .45 : -.3), .5);
    }
}

Building random_house(Dice& dice, Point at, double scale, double street) {
    Building house{at, dice.roll(8.6, 12) * scale, dice.roll(6, 7.4) * scale, dice.roll(3.4, 4.8) * scale,
                   dice.roll(3, 4) * scale};
    house.yaw = dice.roll(.2, .5) * street;
    if (dice.chance(.42)) house.yaw += pi / 2;
    house.roof = dice.pick(roof_tones);
    house.wall = dice.pick(wall_tones);
    house.has_chimney = dice.chance(.35);
    if (dice.chance(.2))
        house.hip = .4;
    else if (dice.chance(.3))
        house.style = BuildingStyle::timbered;
    return house;
}

/// A house that still reads at ten pixels: nearly square to the viewer, with a tall light wall.
Building plain_house(Dice& dice, Point at, double scale, double street) {
    Building house{at, dice.roll(9.4, 11.4) * scale, 6.8 * scale, dice.roll(3.8, 4.6) * scale, 3.2 * scale};
    house.yaw = dice.roll(.12, .3) * street;
    if (dice.chance(.35)) {
        house.yaw += pi / 2;
        house.length = 8 * scale;
        house.depth = 7.6 * scale;
    }
    house.roof = mix(dice.pick(roof_tones), palette::roof, .3);
    house.wall = mix(dice.pick(wall_tones), palette::sand, .3);  // Duller than a figure's halo.
    return house;
}

/// Packs houses wherever they fit between the walls, the landmarks and each other.
class Settlement {
public:
    explicit Settlement(Easel& easel)
        : easel_(easel),
          plan_(easel.plan),
          room_([this](Point point) { return plan_.shows(SegmentKind::city, point); }, 50) {
        for (const Prop& prop : plan_.props)
            if (prop.kind != PropKind::badge) room_.take(prop.at, prop.radius - 5);
        if (plan_.has_underpass()) room_.take(tile_centre, 28);  // The bridge and the row beneath it.
    }

    /// The same houses stand astride every city side, half on each tile, so that a city shows no seams.
    void straddle_edges() {
        for (Side side : all_sides) {
            if (plan_.layout.terrain(side) != Terrain::city) continue;
            const bool level = side == Side::north || side == Side::south;
            const double edge = side == Side::north || side == Side::west ? 0 : 100;
            Dice dice(level ? 5 : 8);
            const int reach = is_coarse() ? 1 : 2;
            for (int place = -reach; place <= reach; ++place) {
                const double along = 50 + place * (is_coarse() ? 23 : 16);
                const double across = edge + dice.roll(-2, 2);
                const Point middle = level ? Point{along, across} : Point{across, along};
                const double street = dice.sign();
                const double scale = (std::abs(place) == reach ? 1 : 1.25) * (is_coarse() ? 1.5 : 1);
                build(new_house(dice, raised(middle, is_coarse() ? -5 : -3.5), scale, street));
            }
        }
    }

    /// A row of houses from shore to shore, so that a city's bridge is never taken for a road between two cities.
    void line_bridge(const Crossing& viaduct, Dice dice) {
        const int houses = is_coarse() ? 5 : 7;
        for (int place = 0; place < houses; ++place) {
            const Point middle = viaduct.at + viaduct.heading * (2 * viaduct_reach * (place / (houses - 1.) - .5));
            const Building house =
                told_apart(new_house(dice, raised(middle, -2.5), is_coarse() ? 1.3 : .98, dice.sign() * .4));
            taken_.push_back({house.at, plot_radius(house)});
            easel_.country.add(house);  // They overhang the parapets.
        }
    }

    /// A square where the knight stands.
    void open_market(Point centre) {
        if (is_coarse()) return;
        taken_.push_back({raised(centre, -4), 8});
        easel_.pen.oval(centre, 11, 9).fill(lit(palette::sand, .6), .6);
        easel_.pen.oval(centre, 6.4, 5.2).stroke(lit(palette::sand, -.4), .3, .5);
        paint_fountain(easel_.pen, centre, 3);
    }

    void fill(double scale, double tree_odds, Dice dice) {
        constexpr double step = 2;
        for (int row = 4; row < 50; ++row)
            for (int column = 2; column < 49; ++column) {
                const Point at = Point{column * step, row * step} + dice.point(-.9, .9);
                if (room_.at(at) < 5 || !is_clear(at, 5.8 * scale)) continue;
                // Neighbours share a street line.
                const Building house =
                    told_apart(new_house(dice, at, scale, noise(at.x / 30, at.y / 30, easel_.seed) < 0 ? -1 : 1));
                if (!is_clear(at, plot_radius(house)) || !fits(house)) continue;
                if (dice.chance(tree_odds))
                    plant(Tree{raised(at, -1), 3.6 * scale + .4, dice.seed()});
                else
                    build(dice.chance(.06) && !is_coarse() && fits(as_belfry(house)) ? as_belfry(house) : house);
            }
    }

private:
    bool is_coarse() const { return easel_.detail == Detail::coarse; }

    Building new_house(Dice& dice, Point at, double scale, double street) const {
        return town_house(dice, at, scale, street, easel_.detail);
    }

    /// Of two cities that cross, the upper is roofed in slate.
    Building told_apart(Building house) const {
        if (plan_.has_underpass() && plan_.labels.at(house.at) == 1) house.roof = mix(0x5A80B8, house.roof, .1);
        return house;
    }

    static double plot_radius(const Building& house) { return (house.length + house.depth) * .38; }

    static Building as_belfry(const Building& house) {
        return {house.at, 6.6, 6.6, 11.5, 5.5, house.yaw, house.roof, house.wall, 1, BuildingStyle::belfry};
    }

    bool is_clear(Point at, double radius) const {
        return std::none_of(taken_.rbegin(), taken_.rend(), [&](const Plot& plot) {
            const Point gap{at.x - plot.at.x, (at.y - plot.at.y) * 1.22};
            return gap.x * gap.x + gap.y * gap.y < (radius + plot.radius) * (radius + plot.radius);
        });
    }

    bool fits(const Building& house) const {
        const Point along{std::abs(std::cos(house.yaw)), std::abs(std::sin(house.yaw))};
        const double wide = (along.x * house.length + along.y * house.depth) / 2 + .4;
        const double deep = (along.y * house.length + along.x * house.depth) / 2 * foreshortening;
        const double tall = house.height + house.rise + deep * .6;
        const std::array<Point, 6> extremes{
            {{-wide, 0}, {wide, 0}, {0, deep}, {-wide * .8, -tall * .75}, {wide * .8, -tall * .75}, {0, -tall}}};
        return std::ranges::all_of(extremes, [&](Point extreme) {
            return distance_to_edge(house.at + extreme) > 0 && room_.at(house.at + extreme) > (is_coarse() ? 1 : 3.5);
        });
    }

    void build(const Building& house) {
        taken_.push_back({house.at, plot_radius(house)});
        easel_.city.add(house);
    }

    void plant(const Tree& tree) {
        taken_.push_back({tree.at, tree.radius});
        easel_.city.add(tree);
    }

    struct Plot {
        Point at;
        double radius;
    };

    Easel& easel_;
    const Plan& plan_;
    Room room_;
    std::vector<Plot> taken_;
};

}  // namespace

Building town_house(Dice& dice, Point at, double scale, double street, Detail detail) {
    return (detail == Detail::coarse ? plain_house : random_house)(dice, at, scale, street);
}

void paint_underpass(Easel& easel) {
    const Plan& plan = easel.plan;
    if (!plan.has_underpass()) return;
    paint_streets(easel, 0);
    Scenery row;
    Dice dice = easel.dice(26);
    const bool coarse = easel.detail == Detail::coarse;
    const int reach = coarse ? 2 : 3;
    for (int place = -reach; place <= reach; ++place) {
        const Point middle = tile_centre + plan.viaduct()->heading.right() * (place * 30. / reach);
        const double street = dice.sign() * .4;
        row.add(town_house(dice, raised(middle, -2.5), coarse ? 1.3 : .95, street, easel.detail));
    }
    for (const Wall& wall : plan.walls)
        if (wall.is_beneath) paint_rampart(easel.pen, wall, easel.detail);
    row.paint_all(easel.pen, easel.detail);
}

void paint_cities(Easel& easel) {
    const Plan& plan = easel.plan;
    const std::size_t cities = count_of(plan.layout, SegmentKind::city);
    if (cities == 0) return;
    for (const Wall& wall : plan.walls)  // A ditch, so that the wall stands out.
        for (double width : {4., 5.5, 7.})
            if (!plan.viaduct())
                easel.pen.polygon(strip_between(offset(wall.line, -width), wall.line)).fill(0x35502C, .07);

    Settlement settlement(easel);
    Dice dice = easel.dice(21);
    settlement.straddle_edges();
    if (const auto viaduct = plan.viaduct()) settlement.line_bridge(*viaduct, easel.dice(25));
    for (std::size_t city = plan.has_underpass() ? 1 : 0; city < cities; ++city) {
        paint_streets(easel, city);
        if (plan.layout.segments[city].edges > 1 && distance_to_edge(plan.anchor(city)) > 20 && dice.chance(.7))
            settlement.open_market(plan.anchor(city));
    }
    if (easel.detail == Detail::coarse) {
        settlement.fill(1.85, 0, easel.dice(22));
        settlement.fill(1.35, 0, easel.dice(23));
        return;
    }
    settlement.fill(1.25, .04, easel.dice(22));
    settlement.fill(.95, .2, easel.dice(23));
    settlement.fill(.72, .6, easel.dice(24));
}

}  // namespace bastide::art
