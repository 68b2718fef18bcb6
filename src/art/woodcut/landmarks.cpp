// Monasteries, gardens and the other things that a rule speaks of.
#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {

const Block great_church{
    "M -27 28 -27 10 -19 10 -19 -10 -8 -10 -8 -2 0 -12 8 -2 8 -10 19 -10 19 10 27 10 27 28 Z",
    "M -21 -9.6 -13.5 -31 -6 -9.6 Z M 21 -9.6 13.5 -31 6 -9.6 Z M -29.5 12 -19 3 -19 12 Z M 29.5 12 19 3 19 12 Z "
    "M -4.6 28 -4.6 20 C -4.6 16 -2 14.4 0 13 C 2 14.4 4.6 16 4.6 20 L 4.6 28 Z O 0 4 5.4 "
    "M -15.2 3 -15.2 -3 -13.5 -5.6 -11.8 -3 -11.8 3 Z M 15.2 3 15.2 -3 13.5 -5.6 11.8 -3 11.8 3 Z "
    "M -15.2 21 -15.2 14 -13.5 11.4 -11.8 14 -11.8 21 Z M 15.2 21 15.2 14 13.5 11.4 11.8 14 11.8 21 Z",
    "M -8 -2 -8 28 M 8 -2 8 28 M -19 10 -19 28 M 19 10 19 28 M 0 -12 0 -22 M -3 -18.6 3 -18.6",
    "M 0 -.2 1.1 2.9 4.2 4 1.1 5.1 0 8.2 -1.1 5.1 -4.2 4 -1.1 2.9 Z"};

namespace {

// These are drawn about the middle of their ground, for a prop of the radius given.

constexpr double yard_radius = 27;
constexpr Block abbey_church{
    "M -17 13 -17 -11 -6 -11 -6 0 17 0 17 13 Z",
    "M -19 -10.6 -11.5 -23 -4 -10.6 Z M -6 -8.4 13 -8.4 19.4 1.4 -6 1.4 Z "
    "M -14.2 13 -14.2 7 C -14.2 3 -8.8 3 -8.8 7 L -8.8 13 Z M -13 -2.6 -13 -6 C -13 -8.4 -10 -8.4 -10 -6 L -10 -2.6 Z "
    "M -2.2 9.4 -2.2 5.6 C -2.2 3.4 .6 3.4 .6 5.6 L .6 9.4 Z M 4.1 9.4 4.1 5.6 C 4.1 3.4 6.9 3.4 6.9 5.6 L 6.9 9.4 Z "
    "M 10.4 9.4 10.4 5.6 C 10.4 3.4 13.2 3.4 13.2 5.6 L 13.2 9.4 Z "
    "M 4.4 -8 4.4 -14.4 1.2 -14.4 1.2 -16.8 4.4 -16.8 4.4 -20 6.8 -20 6.8 -16.8 10 -16.8 10 -14.4 6.8 -14.4 6.8 -8 Z",
    "M -6 0 -6 13"};
constexpr Block fire_under_dolmen{
    "M -14 12 -13 -8 -7 -8 -7.4 12 Z M 14 12 13 -8 7 -8 7.4 12 Z",
    "M -16 -7.4 -14.4 -14.4 14 -15 16 -7.4 Z "
    "M 0 13 C -7 12 -5.6 5 -3.4 2.6 C -3 4.6 -2 5 -1.6 5 C -2.6 1 -1 -3 1.4 -5 C 1 -1 5.2 2 5 7.6 C 5 11 3 13 0 13 Z"};

constexpr double volcano_radius = 25;
constexpr Block smoking_volcano{
    "M -24 15 C -15 8 -9 -2 -6 -11 L 6 -11 C 9 -2 15 8 24 15 C 10 19 -10 19 -24 15 Z "
    "M -1 -15 C -8 -15 -7 -22 -2 -21.4 C -1 -28 8 -28 9 -23.4 C 16 -25 17 -17 10 -17 C 7 -14 3 -16 -1 -15 Z",
    "M -6 -11 6 -11 C 7.4 -7 9 -3 12 1.4 L 7 -1 6.4 7 2 -1 -1.4 9 -4 -1.4 -10.6 2.6 C -8.6 -2 -7.4 -6 -6 -11 Z",
    "M 11 6 14.4 13.6 M 6.6 11.4 7.6 14.6 M -10 8 -13 13.4"};

constexpr double sty_radius = 16;
constexpr Block penned_pig{
    "M -2 -6 C 2 -6.4 4 -5.6 5 -5 L 7.6 -8 8.6 -3.2 9.6 -1.6 12 -1.4 12 2.6 9 3 C 8 4.6 7 5.4 6 5.6 L 6 9 2.6 9 2 6.4 "
    "-3 6.4 -4 9 -7.4 9 -8 5 C -12 2 -11 -6 -2 -6 Z",
    "O 6.4 -1.2 1", "M -9.8 -2 C -13 -2 -13 -6 -11 -5.6"};

constexpr double inn_radius = 15;
constexpr Block roadside_inn{
    "M -13 6 -13 -3 5 -3 5 6 Z",
    "M -15 -2.6 -11 -11 -9 -11 -9 -14 -6 -14 -6 -11 3 -11 7 -2.6 Z M -10 6 -10 0 -6.4 0 -6.4 6 Z", "M -3 -3 -3 6"};

constexpr Block crossroads_cottage{"M -5 5.4 -5 -1 5 -1 5 5.4 Z",
                                   "M -7.4 -.4 0 -8 7.4 -.4 Z M -1.4 5.4 -1.4 1.4 1.4 1.4 1.4 5.4 Z"};

void cut_monastery(const Press& press, const Plan& plan, const Prop& yard) {
    Pen& pen = press.pen;
    const double scale = yard.radius / yard_radius;
    if (!yard.is_shrine) {
        pen.polygon(plan.precinct()).keep().fill(white).stroke(black, 1.5 * press.hair);
        return press.print(abbey_church, raised(yard.at, -1), scale, 1.2);
    }
    pen.disc(yard.at, yard.radius - 1).keep().fill(white).stroke(black, press.hair);
    constexpr int stones = 12;
    for (int stone = 0; stone < stones; ++stone) {
        const Frame frame(pen, yard.at, scale, (stone + .5) * 2 * pi / stones);
        pen.path("M 22.4 -2.6 27.6 -3.2 28.4 2.6 22.8 3 Z");
    }
    pen.fill(black);
    press.print(fire_under_dolmen, yard.at, scale);
}

/// One great flower inside a clipped hedge.
void cut_garden(const Press& press, const Prop& garden) {
    Pen& pen = press.pen;
    const double scale = garden.radius * garden_extent / 12.5;
    const Frame frame(pen, garden.at, scale);
    for (int side = 0; side < 4; ++side) {
        const Frame turned(pen, {}, 1, side * pi / 2);
        for (int bush = 0; bush < 5; ++bush) pen.disc({-10.5 + 4.2 * bush, -10.5}, 2.5);
    }
    pen.fill(black);
    pen.box(-10, -10, 20, 20, 1).fill(white);
    for (int petal = 0; petal < 6; ++petal) pen.disc(polar(petal * pi / 3 + pi / 6, 4.9), 2.4);
    pen.keep().stroke(black, 2 * press.hair / scale).fill(white);
    pen.disc({}, 2.7).fill(black);
}

/// A ring across every road that comes to it.
void cut_hamlet(const Press& press, const Prop& hamlet) {
    press.pen.disc(hamlet.at, hamlet.radius + 3.6).keep().fill(white).stroke(black, 1 + press.hair);
    press.print(crossroads_cottage, hamlet.at, .95);
}

void cut_pigsty(const Press& press, const Prop& sty) {
    const Line fence = sample(48, [&](double share) { return sty.at + polar(2 * pi * share, sty.radius); });
    press.pen.polygon(fence).keep().fill(white).stroke(black, press.hair);
    for (const Crossing& post : steps_along(fence, 7)) press.pen.disc(post.at, 1.5);
    press.pen.fill(black);
    press.print(penned_pig, sty.at, sty.radius / sty_radius);
}

}  // namespace

void cut_landmarks(const Press& press, const Plan& plan) {
    for (const Prop& prop : plan.props) {
        switch (prop.kind) {
            case PropKind::monastery: cut_monastery(press, plan, prop); break;
            case PropKind::hamlet: cut_hamlet(press, prop); break;
            case PropKind::volcano: press.print(smoking_volcano, prop.at, prop.radius / volcano_radius); break;
            case PropKind::garden: cut_garden(press, prop); break;
            case PropKind::cathedral: press.print(great_church, raised(prop.at, -2), 1, 2); break;
            case PropKind::pigsty: cut_pigsty(press, prop); break;
            case PropKind::inn: press.print(roadside_inn, prop.at, prop.radius / inn_radius, 1); break;
            case PropKind::spring:
            case PropKind::badge: break;
        }
    }
}

}  // namespace bastide::art::woodcut
