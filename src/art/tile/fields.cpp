// Grass, crops, groves and flocks.
#include "art/canvas/image.hpp"
#include "art/plan/room.hpp"
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

/// Two noises: one that repeats every tile, so that edges match, and one of the tile's own that fades at the edges.
void paint_grass(Easel& easel) {
    const int cells = easel.detail == Detail::finest ? 96 : easel.detail == Detail::coarse ? 28 : 48;
    Image grass(cells, cells, CAIRO_FORMAT_RGB24);
    for (int row = 0; row < cells; ++row) {
        const auto pixels = grass.pixels(row);
        for (int column = 0; column < cells; ++column) {
            const double x = (column + .5) / cells, y = (row + .5) / cells;
            const double shared = .16 * noise(x * 4, y * 4, 1, 4) + .17 * noise(x * 16, y * 16, 3, 16);
            const double own = .7 * noise(x * 3, y * 3.6, easel.seed) + .3 * noise(x * 7, y * 9, easel.seed + 9);
            const double light = shared + own * ease(std::min(x, 1 - x) * 5) * ease(std::min(y, 1 - y) * 5);
            const Tone towards = light > 0 ? palette::light_grass : palette::dark_grass;
            pixels[column] = mix(palette::grass, towards, std::min(1., std::abs(light))).pixel();
        }
    }
    const Frame frame(easel.pen, {}, 100. / cells);
    grass.dip(easel.pen, CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(easel.pen.context()), CAIRO_FILTER_BILINEAR);
    cairo_paint(easel.pen.context());
}

void paint_blades(Easel& easel) {
    Dice dice = easel.dice(1);
    for (Tone tone : {palette::light_grass, Tone(0x557F38)})
        for (int blade = 0; blade < 900; ++blade) {
            const Point root = dice.point(0, 100);
            const Point tip = root + Point{dice.roll(-.4, .5), -dice.roll(.8, 1.6)};
            if (easel.plan.shows(SegmentKind::field, root))
                easel.pen.polygon({root, root + Point{.36, 0}, tip}).fill(tone, .42);
        }
}

void paint_tufts(Easel& easel, const Room& room) {
    Pen& pen = easel.pen;
    Dice dice = easel.dice(2);
    for (int tuft = 0; tuft < 110; ++tuft) {
        const Point root = dice.point(3, 98);
        if (room.at(root) < 2) continue;
        if (tuft % 6 == 0) {
            for (int flower = 0; flower < 4; ++flower) pen.disc(root + dice.point(-1.7, 1.7), .38);
            pen.fill(tuft % 18 == 0 ? 0xD8452F : 0xFFF8DC, .9);
            continue;
        }
        for (double lean : {-1, 0, 1})
            pen.line({root + Point{lean * .35, 0}, root + Point{lean * .9, -1.5 + std::abs(lean) * .4}});
        pen.stroke(tuft % 3 == 0 ? 0xD3DB84 : 0x557F38, .3, .65);
    }
}

struct Crop {
    Tone ground, plants;
    bool bushy;
};

constexpr std::array<Crop, 6> crops{{{0xE3C665, 0xA6863F, false},
                                     {0xC9CD70, 0x8F8F48, false},
                                     {0xBFA566, 0x4C7A34, true},
                                     {0xDDBB5C, 0xA17E3C, false},
                                     {0xB4A8A8, 0x846CB4, true},
                                     {0x7C9E45, 0x5A6B30, false}}};

void paint_crop_row(Pen& pen, const Line& row, const Crop& crop, Detail detail) {
    if (crop.bushy && detail >= Detail::fine) {
        for (Point bush : row) pen.disc(bush, .72);
        pen.fill(crop.plants, .9);
    } else {
        pen.line(row).stroke(crop.plants, crop.bushy ? 1 : .42, .55);
    }
}

/// Low in contrast and unfenced, so that they never seem to part a field.
void paint_crops(Easel& easel, Point centre, double radius, Dice dice) {
    Pen& pen = easel.pen;
    const double lean = dice.roll(-.7, .7);
    const Frame frame(pen, centre, 1, dice.chance(.3) ? lean + pi / 2 : lean);
    const int strips = radius > 14 ? 4 : 3;
    const int first_crop = dice.whole(0, 5);
    const double width = radius * 1.5 / strips, bend = dice.roll(-.005, .005), skew = dice.roll(-.25, .25);
    for (int strip = 0; strip < strips; ++strip) {
        const double top = (strip - strips / 2.) * width;
        const double farthest = std::abs(top + width / 2) + width / 2;
        const double half = std::sqrt(radius * radius - farthest * farthest);
        const double from = -half * dice.roll(.8, 1), to = half * dice.roll(.8, 1);
        const auto furrow = [&](double y, double trim) {
            return sample(static_cast<int>((to - from) / 1.7), [&](double share) {
                const double x = std::lerp(from + trim, to - trim, share);
                return Point{x + skew * y, y + bend * x * x};
            });
        };
        const Crop& crop = crops[(first_crop + strip) % crops.size()];
        pen.polygon(strip_between(furrow(top, 0), furrow(top + width, 0)));
        if (easel.detail == Detail::coarse) {
            pen.fill(mix(crop.ground, crop.plants, .3), .75);
            continue;
        }
        pen.keep().fill(crop.ground, .9).stroke(0x66783A, .45, .6);
        for (int row = 0; row < 3; ++row)
            paint_crop_row(pen, furrow(top + width * (row + .55) / 3.1, 1.2), crop, easel.detail);
    }
}

/// Rows of vines that go in under a city's bridge and come out beyond it: one field, on both sides.
void paint_vines(Easel& easel, const Crossing& viaduct, Room& room) {
    constexpr Crop vines{palette::light_grass, 0x3F7438, true};
    constexpr double reach = 40;
    const Point downstream = viaduct.heading.right();
    for (double bank : {-meadow_arch, meadow_arch}) {
        const auto row = [&](double aside) {
            const Point middle = viaduct.at + viaduct.heading * (bank + aside);
            return sample(50, [&](double share) { return middle + downstream * (reach * (2 * share - 1)); });
        };
        easel.pen.line(row(0)).stroke(vines.ground, 11, .55);
        for (double aside : {-3.4, 0., 3.4}) paint_crop_row(easel.pen, row(aside), vines, easel.detail);
        for (int at = -4; at <= 4; ++at) room.take(row(0)[25 + 6 * at], 8);
    }
}

void add_cottages(Easel& easel, const Prop& hamlet, Room& room) {
    Dice dice = easel.dice(3);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point middle = hamlet.at + polar(pi / 4 + quarter * pi / 2, 16);
        // Between the square and a city's wall, a cottage would seem to part the field.
        if (room.at(middle) <= 4.5 || !easel.plan.layout.segments[easel.plan.labels.at(middle)].borders.empty())
            continue;
        const double yaw = quarter % 2 == 1 ? .45 : quarter * pi / 4 - .4;
        const Tone roof = dice.chance(.45) ? palette::thatch : palette::roof;
        easel.country.add(
            Building{raised(middle, -2.5), 11.5, 8, 4.4, 4.4, yaw, roof, palette::plaster, 0, BuildingStyle::timbered});
        room.take(middle, 7);
    }
}

void add_groves(Easel& easel, const Room& room) {
    const Plan& plan = easel.plan;
    // Between walls a narrow field stays bare, or it would not be seen at all.
    const auto is_open = [&](Point point) {
        const Label field = plan.labels.at(point);
        if (!is_kind(plan.layout, field, SegmentKind::field) || distance(plan.anchor(field), point) < 8) return false;
        return plan.walls.empty() || room.at(plan.anchor(field)) > 13 || plan.layout.segments[field].borders.empty();
    };
    Dice dice = easel.dice(4);
    Line planted;
    for (int attempt = 0, groves = 0; attempt < 26 && groves < 4; ++attempt) {
        const Point centre = dice.point(5, 95);
        if (room.at(centre) < 5) continue;
        const bool flock = ++groves == 3 && dice.chance(.5);
        const int members = groves == 1 ? 12 : flock ? 5 : dice.whole(1, 4);
        for (int member = 0; member < members; ++member) {
            const double bearing = dice.roll(0, 2 * pi);
            const Point at = centre + polar(bearing, member == 0 ? 0 : dice.roll(4, 11));
            const double radius = dice.roll(3.4, 5.2);
            const bool taken = std::ranges::any_of(planted, [&](Point other) { return distance(other, at) < 5; });
            if (taken || room.at(at) < radius + 2.4 || !is_open(at)) continue;
            planted.push_back(at);
            if (flock)
                easel.country.add(Beast{at, Breed::sheep, dice.sign()});
            else
                easel.country.add(Tree{raised(at, -radius), radius, dice.seed()});
        }
    }
}

}  // namespace

void paint_fields(Easel& easel) {
    const Plan& plan = easel.plan;
    if (count_of(plan.layout, SegmentKind::field) == 0) return;
    paint_grass(easel);
    if (easel.detail == Detail::finest) paint_blades(easel);

    Room room([&](Point point) { return plan.shows(SegmentKind::field, point); });
    for (const Crossing& tunnel : plan.tunnels) room.take(tunnel.at, 14);
    if (const auto viaduct = plan.viaduct(); viaduct && !plan.has_underpass()) paint_vines(easel, *viaduct, room);
    for (const Prop& prop : plan.props) {
        if (prop.kind == PropKind::hamlet && plan.lanes.size() < 2) add_cottages(easel, prop, room);
        room.take(prop.at, prop.radius + 1);
    }
    Dice dice = easel.dice(5);
    const Point plot = room.roomiest(21, dice.point(0, 100));
    if (const double radius = std::min(room.at(plot), 22.) - 2; radius > 12 && dice.chance(.45)) {
        paint_crops(easel, plot, radius, dice);
        room.take(plot, radius * .8);
    }
    if (easel.detail >= Detail::fine) paint_tufts(easel, room);
    add_groves(easel, room);
}

}  // namespace bastide::art
