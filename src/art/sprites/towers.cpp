// The round towers of city walls.
#include "art/sprites/sprites.hpp"

namespace bastide::art {
namespace {

/// The front half of a level circle, from east to west.
Line front_rim(double radius, double height) {
    return sample(16, [&](double share) {
        const Point round = polar(pi * share, radius);
        return Point{round.x, round.y * .6 - height};
    });
}

constexpr double tower_radius = 4.1;
constexpr double curtain_width = 3.8;

void paint_battlements(Pen& pen, double height) {
    const Point deck{0, -height};
    pen.oval(deck, tower_radius * 1.12, tower_radius * .71).inked(lit(palette::stone, .4), .5);
    pen.oval(deck, tower_radius * .7, tower_radius * .42).fill(lit(palette::stone, -.6));
    for (int merlon = 0; merlon < 8; ++merlon) {
        const Point round = polar(merlon * pi / 4 + .4, tower_radius * .92);
        pen.box(round.x - .7, deck.y + round.y * .62 - 1.3, 1.4, 1.6);
    }
    pen.inked(lit(palette::stone, .6), .25, .6);
}

}  // namespace

void paint(Pen& pen, const Tower& tower, Detail detail) {
    using palette::stone;
    const Tone roof = tower.roof;
    const Frame frame(pen, tower.at, tower.size);
    const Point west{-tower_radius, 0}, east{tower_radius, 0};
    pen.polygon(
        strip_between(front_rim(tower_radius * 1.06, 0), {raised(east, tower.height), raised(west, tower.height)}));
    pen.shaded({west, east, {lit(stone, -.08), lit(stone, .35), lit(stone, -.28), lit(stone, -.68)}}, .5);
    if (detail == Detail::finest) {
        for (int course = 1; course * 1.25 < tower.height - 1; ++course)
            pen.line(front_rim(tower_radius, course * 1.25));
        pen.stroke(palette::ink, .14, .3);
    }
    if (detail > Detail::coarse) pen.box(-.7, -3, .8, 2.1, .4).fill(palette::ink, .85);
    if (!tower.roofed) {
        paint_battlements(pen, tower.height);
        return;
    }
    pen.polygon(strip_between(front_rim(tower_radius * 1.22, tower.height), {{0, -tower.height - 8}}));
    pen.shaded({west * 1.2, east * 1.2, {lit(roof, .1), lit(roof, .38), lit(roof, -.15), lit(roof, -.7)}}, .5);
}

void add_silhouette(Pen& pen, const Tower& tower) {
    const Frame frame(pen, tower.at, tower.size);
    const double eaves = tower_radius * 1.3, tip = tower.height + (tower.roofed ? 8.6 : 4.6);
    pen.polygon(
        strip_between(front_rim(tower_radius * 1.12, 0), {{eaves, -tower.height}, {0, -tip}, {-eaves, -tower.height}}));
}

void cast_shadow(Pen& pen, const Tower& tower) {
    const Frame frame(pen, tower.at, tower.size);
    pen.line({{}, sun_shadow * (tower.height + 2)}).stroke(palette::shadow, tower_radius * 1.9);
}

void paint(Pen& pen, const Curtain& curtain, Detail detail) {
    using palette::stone;
    const double length = distance(curtain.from, curtain.to), ink = detail == Detail::coarse ? 1.2 : .5;
    const Point along = (curtain.to - curtain.from).unit(), normal = along.right() * (along.x > 0 ? 1 : -1);
    const auto place = [&](double run, Point aside, double height) {
        return raised(curtain.from + along * run + aside * (curtain_width / 2), height);
    };
    const auto face = [&](double run, double height) { return place(run, normal, height); };
    const double top = curtain.height;
    pen.polygon({face(0, 0), face(length, 0), face(length, top), face(0, top)})
        .inked(lit(stone, light_on(normal) * .4 - .4), ink);
    if (detail >= Detail::fine) {
        for (int course = 1; course * 1.3 < top; ++course) {
            const double level = course * 1.3;
            pen.line({face(0, level), face(length, level)});
            for (int joint = 1 + course % 2; detail == Detail::finest && joint * 1.5 < length; joint += 2)
                pen.line({face(joint * 1.5, level), face(joint * 1.5, level - 1.3)});
        }
        pen.stroke(palette::ink, .15, .3);
    }
    pen.polygon({face(0, top), face(length, top), place(length, -normal, top), place(0, -normal, top)});
    pen.inked(lit(stone, detail == Detail::coarse ? .4 : -.04), ink);
    if (detail == Detail::coarse) return;
    const int merlons = static_cast<int>(length / 4);
    const Point out = -along.right();
    for (double lift : {0., 1.3}) {
        for (int merlon = 0; merlon < merlons; ++merlon) {
            const double run = (merlon + .5) * length / merlons, level = top + lift;
            pen.polygon({place(run - 1.2, out, level), place(run + 1.2, out, level), place(run + 1.2, out * .1, level),
                         place(run - 1.2, out * .1, level)});
        }
        pen.inked(lit(stone, lift == 0 ? -.45 : .75), .3, .75);
    }
}

void cast_shadow(Pen& pen, const Curtain& curtain) {
    const Point fall = sun_shadow * curtain.height;
    pen.polygon({curtain.from, curtain.to, curtain.to + fall, curtain.from + fall});
    pen.keep().fill(palette::shadow).stroke(palette::shadow, curtain_width);
}

void paint(Pen& pen, const Bastion& bastion, Detail detail) {
    using palette::stone;
    constexpr double radius = Bastion::radius - .2;
    const Frame frame(pen, bastion.at);
    const Point west{-radius, 0}, east{radius, 0}, deck{0, -1.7};
    pen.box(-radius, -radius, 2 * radius, 2 * radius, 4.4);
    pen.shaded({west, east, {lit(stone, -.2), lit(stone, .1), lit(stone, -.4), lit(stone, -.75)}},
               detail == Detail::coarse ? 1.2 : .6);
    pen.oval(deck, radius, 4.1).inked(lit(stone, .4), .5);
    pen.oval(deck, radius * .62, 2.3).fill(lit(stone, -.62));
    if (detail == Detail::coarse) return;
    for (int merlon = 0; merlon < 8; ++merlon) {
        const Point round = polar(merlon * pi / 4 + .4, radius * .8);
        pen.box(round.x - .9, deck.y + round.y * .66 - 1.2, 1.8, 1.9);
    }
    pen.inked(lit(stone, .7), .28, .7);
    pen.box(-.9, 3.2, .8, 1.8, .4).fill(palette::ink, .85);
}

}  // namespace bastide::art
