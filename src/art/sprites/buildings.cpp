// One box with a pitched roof makes every house, gate and church.
#include <array>

#include "art/sprites/sprites.hpp"

namespace bastide::art {
namespace {

constexpr double eave = .55;

/// A building's corners and faces. Face n runs from corner n to the next; the odd faces are its ends.
class Shell {
public:
    explicit Shell(const Building& building) : building_(building), along_(polar(building.yaw)) {}

    Point corner(int number) const {
        constexpr std::array<Point, 4> signs{{{-.5, -.5}, {.5, -.5}, {.5, .5}, {-.5, .5}}};
        return {signs[number % 4].x * building_.length, signs[number % 4].y * building_.depth};
    }
    Point ridge_end(int near_corner) const {
        return {std::copysign((building_.length / 2 + eave) * (1 - building_.hip), corner(near_corner).x), 0};
    }
    Point normal(int face) const {
        const std::array normals{-along_.right(), along_, along_.right(), -along_};
        return normals[face];
    }
    bool is_gable(int face) const { return face % 2 == 1 && building_.hip == 0; }
    double width(int face) const { return face % 2 == 0 ? building_.length : building_.depth; }
    double top() const { return building_.height + building_.rise; }

    /// Where a point of the ground plan shows at a height.
    Point shown(Point plan, double height) const {
        const Point turned = along_ * plan.x + along_.right() * plan.y;
        return building_.at + Point{turned.x, turned.y * foreshortening - height};
    }
    Point on_face(int face, double share, double height) const {
        return shown(between(corner(face), corner(face + 1), share), height);
    }
    Point eave_at(int number) const {
        const Point plan = corner(number);
        return shown(plan + Point{std::copysign(eave, plan.x), std::copysign(eave, plan.y)}, building_.height - .2);
    }

    /// The roof over a face: along the eaves, then back along the ridge.
    std::array<Point, 4> slope(int face) const {
        return {eave_at(face), eave_at(face + 1), shown(ridge_end(face + 1), top()), shown(ridge_end(face), top())};
    }
    std::array<Point, 5> wall(int face) const {
        const double height = building_.height;
        return {on_face(face, 0, 0), on_face(face, 1, 0), on_face(face, 1, height),
                on_face(face, .5, is_gable(face) ? top() : height), on_face(face, 0, height)};
    }

private:
    const Building& building_;
    Point along_;
};

/// A round-headed door or window.
struct Opening {
    double share, sill, width, height;
    Tone tone;
};

void paint_opening(Pen& pen, const Shell& shell, int face, const Opening& opening) {
    const auto at = [&](double across, double up) {
        return shell.on_face(face, opening.share + across * opening.width / shell.width(face),
                             opening.sill + up * opening.height);
    };
    pen.polygon({at(-.5, 0), at(.5, 0), at(.5, .7), at(.3, .92), at(0, 1), at(-.3, .92), at(-.5, .7)});
    pen.fill(opening.tone, .92);
}

void paint_house_front(Pen& pen, const Building& house, const Shell& shell, int face) {
    constexpr Tone door = 0x5E3822, window = 0x4A3A3A, beam = 0x6B4226;
    const int bays = static_cast<int>(shell.width(face) / 3.2);
    for (int bay = 0; bay < bays; ++bay) {
        const double middle = (bay + .5) / bays;
        paint_opening(
            pen, shell, face,
            bay == 1 ? Opening{middle, 0, 1.6, 3, door} : Opening{middle, house.height * .36, 1.1, 1.6, window});
    }
    if (shell.is_gable(face)) paint_opening(pen, shell, face, {.5, house.height + .5, 1, 1.4, window});
    if (house.style != BuildingStyle::timbered) return;
    for (double post = 1; post < bays; ++post)
        pen.line({shell.on_face(face, post / bays, 0), shell.on_face(face, post / bays, house.height)});
    pen.line({shell.on_face(face, 0, house.height - .3), shell.on_face(face, 1, house.height - .3)}).stroke(beam, .45);
}

void paint_church_front(Pen& pen, const Building& church, const Shell& shell, int face) {
    constexpr Tone door = 0x5A3320, rose = 0x4A78B8, glass = 0x38405C;
    const double width = shell.width(face);
    if (face % 2 == 1) {
        paint_opening(pen, shell, face, {.5, 0, width * .3, church.height * .62, door});
        pen.disc(shell.on_face(face, .5, church.height * .98), width * .12).inked(rose, .35);
        return;
    }
    const int bays = static_cast<int>(width / 4);
    for (int bay = 0; bay < bays; ++bay)
        paint_opening(pen, shell, face, {(bay + .5) / bays, church.height * .22, 1.5, church.height * .52, glass});
}

void paint_front(Pen& pen, const Building& building, const Shell& shell, int face, Detail detail) {
    const double height = building.height;
    const auto open = [&](const Opening& opening) { paint_opening(pen, shell, face, opening); };
    switch (building.style) {
        case BuildingStyle::gate:
            open(face % 2 == 0 ? Opening{.5, 0, 7.4, height * .84, 0x2E1D17}
                               : Opening{.5, height * .45, .9, 2, palette::ink});
            break;
        case BuildingStyle::belfry:
            for (double share : {.32, .68}) open({share, height - 5, shell.width(face) * .2, 3.6, palette::ink});
            open({.5, height * .2, 1, 2.6, palette::ink});
            break;
        case BuildingStyle::church: paint_church_front(pen, building, shell, face); break;
        case BuildingStyle::house:
        case BuildingStyle::timbered:
            if (detail >= Detail::fine)
                paint_house_front(pen, building, shell, face);
            else if (detail == Detail::coarse && shell.normal(face).y > .7)
                open({.5, 0, 2.8, height * .62, 0x7A4C2C});
    }
}

void paint_wall(Pen& pen, const Building& building, const Shell& shell, int face, Detail detail) {
    pen.polygon(shell.wall(face));
    const Tone tone = lit(building.wall, std::min(0., light_on(shell.normal(face)) * .7 - .16));
    if (detail > Detail::coarse)
        pen.inked(tone);
    else
        pen.fill(tone);
    paint_front(pen, building, shell, face, detail);
}

void paint_slope(Pen& pen, const Building& building, const Shell& shell, int face, Detail detail) {
    const auto [low_left, low_right, high_right, high_left] = shell.slope(face);
    const double light = light_on(shell.normal(face)) * .5 - .04;
    const Tone tone = lit(building.roof, light * (light > 0 ? .7 : 1.15));
    pen.polygon({low_left, low_right, high_right, high_left});
    if (detail == Detail::coarse) {
        pen.fill(tone);
        return;
    }
    if (detail < Detail::fine) {
        pen.inked(lit(tone, .04));
        return;
    }
    pen.shaded(
        {between(high_left, high_right, .5), between(low_left, low_right, .5), {lit(tone, .16), lit(tone, -.08)}});
    const double runs = std::ceil(distance(low_left, low_right) / 1.5);
    for (int run = 1; run < runs; ++run)
        pen.line({between(low_left, low_right, run / runs), between(high_left, high_right, run / runs)});
    pen.stroke(lit(tone, -.7), .22, .42);
    if (detail < Detail::finest) return;
    for (double course : {.2, .4, .6, .8})
        pen.line({between(low_left, high_left, course), between(low_right, high_right, course)});
    pen.stroke(lit(tone, -.7), .14, .25);
}

/// One bold line round the whole, where a line round each face would clot.
void paint_silhouette(Pen& pen, const Shell& shell) {
    for (int face = 0; face < 4; ++face) {
        if (shell.normal(face).y > .02) pen.polygon(shell.wall(face));
        if (!shell.is_gable(face)) pen.polygon(shell.slope(face));
    }
    cairo_set_line_join(pen.context(), CAIRO_LINE_JOIN_BEVEL);
    pen.stroke(palette::ink, 2.2, .8);
    cairo_set_line_join(pen.context(), CAIRO_LINE_JOIN_ROUND);
}

}  // namespace

void paint(Pen& pen, const Building& building, Detail detail) {
    const Shell shell(building);
    if (detail == Detail::coarse) paint_silhouette(pen, shell);
    std::array faces{0, 1, 2, 3};
    std::ranges::stable_sort(faces, {}, [&](int face) { return shell.normal(face).y; });
    for (int face : faces)
        if (shell.normal(face).y > .02) paint_wall(pen, building, shell, face, detail);
    for (int face : faces)
        if (!shell.is_gable(face)) paint_slope(pen, building, shell, face, detail);
    if (detail > Detail::coarse && building.hip < 1) {
        pen.line(
            {shell.shown(shell.ridge_end(0) * .92, shell.top()), shell.shown(shell.ridge_end(1) * .92, shell.top())});
        pen.stroke(lit(building.roof, .5), .45, .9);
    }
    if (detail >= Detail::fine && building.has_chimney) {
        const Point stack = shell.shown(shell.ridge_end(1) * .4, shell.top());
        pen.box(stack.x - .7, stack.y - 1.5, 1.4, 2.3).inked(palette::stone, .3);
    }
}

void cast_shadow(Pen& pen, const Building& building) {
    const Shell shell(building);
    for (int face = 0; face < 4; ++face) {
        if (light_on(shell.normal(face)) > .5) continue;  // Its shadow falls on the building's own ground.
        const Point left = shell.on_face(face, 0, -.5), right = shell.on_face(face, 1, -.5);
        const auto ridge = [&](int corner) {
            return shell.shown(shell.ridge_end(corner), 0) + sun_shadow * shell.top();
        };
        const Point fall = sun_shadow * (building.height + 1);
        pen.polygon({left, right, right + fall, ridge(face + 1), ridge(face), left + fall}).fill(palette::shadow);
    }
}

void paint(Pen& pen, const Cross& cross, Detail /*detail*/) {
    const Frame frame(pen, cross.at);
    pen.path("M 0 0 0 -4 M -1.3 -2.7 1.3 -2.7").keep().stroke(palette::ink, 1.2).stroke(palette::gold, .6);
}

}  // namespace bastide::art
