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
            open(face % 2 == 0 ? Opening{.5, 0, 5, height * .8, 0x2E1D17}
                               : Opening{.5, height * .45, .9, 2, palette::ink});
            break;
        case BuildingStyle::belfry:
            for (double share : {.32, .68}) open({share, height - 5, shell.width(face) * .2, 3.6, palette::ink});
            open({.5, height * .2, 1, 2.6, palette::ink});
            break;
        case BuildingStyle::church: paint_church_front(pen, building, shell, face); break;
        case BuildingStyle::house:
        case BuildingStyle::timbered:
            if (detail >= Detail::fine) paint_house_front(pen, building, shell, face);
    }
}

/// On a small tile houses melt into their town, and only landmarks keep their ink.
bool is_outlined(const Building& building, Detail detail) {
    return detail > Detail::coarse || building.style != BuildingStyle::house;
}

void paint_wall(Pen& pen, const Building& building, const Shell& shell, int face, Detail detail) {
    const double height = building.height;
    pen.polygon({shell.on_face(face, 0, 0), shell.on_face(face, 1, 0), shell.on_face(face, 1, height),
                 shell.on_face(face, .5, shell.is_gable(face) ? shell.top() : height), shell.on_face(face, 0, height)});
    const Tone tone = lit(building.wall, std::min(0., light_on(shell.normal(face)) * .7 - .16));
    if (is_outlined(building, detail))
        pen.inked(tone);
    else
        pen.fill(tone);
    paint_front(pen, building, shell, face, detail);
}

void paint_slope(Pen& pen, const Building& building, const Shell& shell, int face, Detail detail) {
    const Point low_left = shell.eave_at(face), low_right = shell.eave_at(face + 1);
    const Point high_left = shell.shown(shell.ridge_end(face), shell.top());
    const Point high_right = shell.shown(shell.ridge_end(face + 1), shell.top());
    const double light = light_on(shell.normal(face)) * .5 - .04;
    const Tone tone = lit(building.roof, light * (light > 0 ? .7 : 1.15));
    pen.polygon({low_left, low_right, high_right, high_left});
    if (!is_outlined(building, detail)) {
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

/// The front half of a level circle, from east to west.
Line front_rim(double radius, double height) {
    return sample(16, [&](double share) {
        const Point round = polar(pi * share, radius);
        return Point{round.x, round.y * .6 - height};
    });
}

constexpr double tower_radius = 4.1;
constexpr double tower_height = 7.6;

void paint_battlements(Pen& pen) {
    const Point deck{0, -tower_height};
    pen.oval(deck, tower_radius * 1.12, tower_radius * .71).inked(lit(palette::stone, .4), .5);
    pen.oval(deck, tower_radius * .7, tower_radius * .42).fill(lit(palette::stone, -.6));
    for (int merlon = 0; merlon < 8; ++merlon) {
        const Point round = polar(merlon * pi / 4 + .4, tower_radius * .92);
        pen.box(round.x - .7, deck.y + round.y * .62 - 1.3, 1.4, 1.6);
    }
    pen.inked(lit(palette::stone, .6), .25, .6);
}

}  // namespace

void paint(Pen& pen, const Building& building, Detail detail) {
    const Shell shell(building);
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

void paint(Pen& pen, const Tower& tower, Detail detail) {
    using palette::slate, palette::stone;
    const Frame frame(pen, tower.at);
    const Point west{-tower_radius, 0}, east{tower_radius, 0};
    pen.polygon(
        strip_between(front_rim(tower_radius * 1.06, 0), {raised(east, tower_height), raised(west, tower_height)}));
    pen.shaded({west, east, {lit(stone, -.08), lit(stone, .35), lit(stone, -.28), lit(stone, -.68)}}, .5);
    if (detail == Detail::finest) {
        for (int course = 1; course < 6; ++course) pen.line(front_rim(tower_radius, course * 1.25));
        pen.stroke(palette::ink, .14, .3);
    }
    if (detail > Detail::coarse) pen.box(-.7, -3, .8, 2.1, .4).fill(palette::ink, .85);
    if (!tower.roofed) {
        paint_battlements(pen);
        return;
    }
    pen.polygon(strip_between(front_rim(tower_radius * 1.22, tower_height), {{0, -tower_height - 8}}));
    pen.shaded({west * 1.2, east * 1.2, {lit(slate, .1), lit(slate, .38), lit(slate, -.15), lit(slate, -.7)}}, .5);
}

void add_outline(Pen& pen, const Tower& tower) {
    const Frame frame(pen, tower.at);
    const double eaves = tower_radius * 1.3, tip = tower_height + (tower.roofed ? 8.6 : 4.6);
    pen.polygon(
        strip_between(front_rim(tower_radius * 1.12, 0), {{eaves, -tower_height}, {0, -tip}, {-eaves, -tower_height}}));
}

void cast_shadow(Pen& pen, const Tower& tower) {
    pen.line({tower.at, tower.at + sun_shadow * (tower_height + 2)}).stroke(palette::shadow, tower_radius * 1.9);
}

void paint(Pen& pen, const Cross& cross, Detail /*detail*/) {
    const Frame frame(pen, cross.at);
    pen.path("M 0 0 0 -4 M -1.3 -2.7 1.3 -2.7").keep().stroke(palette::ink, 1.2).stroke(palette::gold, .6);
}

}  // namespace bastide::art
