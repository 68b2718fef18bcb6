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

void add_silhouette(Pen& pen, const Tower& tower) {
    const Frame frame(pen, tower.at);
    const double eaves = tower_radius * 1.3, tip = tower_height + (tower.roofed ? 8.6 : 4.6);
    pen.polygon(
        strip_between(front_rim(tower_radius * 1.12, 0), {{eaves, -tower_height}, {0, -tip}, {-eaves, -tower_height}}));
}

void cast_shadow(Pen& pen, const Tower& tower) {
    pen.line({tower.at, tower.at + sun_shadow * (tower_height + 2)}).stroke(palette::shadow, tower_radius * 1.9);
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
