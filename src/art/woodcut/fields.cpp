// A field is bare paper with a few tufts, or when it is shaded, strewn with its leaders' emblems.
#include "art/line_art.hpp"
#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {
namespace {

constexpr Block grass_tuft{.lines = "M -1.7 1.6 -3 -1 M 0 1.6 0 -2.4 M 1.7 1.6 3 -1"};
constexpr Block round_tree{"M -3 2.6 C -8 3 -8 -3 -4.6 -3.4 C -5 -9 5 -9 4.6 -3.4 C 8 -3 8 3 3 2.6 Z",
                           "M 4.6 -3.4 C 8 -3 8 3 3 2.6 L -1 2.6 C 2.4 1.6 4 -.4 4.6 -3.4 Z",
                           "M 0 -.6 0 7 M -2.6 7.2 3.4 7.2"};

Point middle_of(Clearing clearing) { return {clearing.x + 0., clearing.y + 0.}; }

bool is_apart(Point at, const Line& others, double gap) {
    return std::ranges::all_of(others, [&](Point other) { return distance(at, other) >= gap; });
}

/// Those that no badge has grown over.
std::vector<Clearing> open_clearings(const SegmentShape& field, std::span<const Prop> badges) {
    std::vector<Clearing> open = field.clearings;
    std::erase_if(open, [&](Clearing clearing) {
        return std::ranges::any_of(
            badges, [&](const Prop& badge) { return distance(badge.at, middle_of(clearing)) < badge.radius + 6; });
    });
    return open;
}

void strew_emblems(const Press& press, std::vector<Clearing> clearings, const std::vector<Colour>& leaders) {
    // A lattice that runs on across tiles comes first. The gaps in narrow fields are filled afterwards.
    const auto is_on_lattice = [](Clearing at) {
        constexpr int first = 10, pitch = 16;
        const int x = at.x - first, y = at.y - first;
        return x % pitch == 0 && y % pitch == 0 && (x + y) / pitch % 2 == 0;
    };
    std::ranges::stable_partition(clearings, is_on_lattice);
    const double radius = 2.2 + 1.4 * press.hair;
    Line placed;
    for (Clearing clearing : clearings) {
        if (clearing.radius < radius + 1 || !is_apart(middle_of(clearing), placed, 19)) continue;
        const Colour colour = leaders[placed.size() % leaders.size()];
        placed.push_back(middle_of(clearing));
        if (colour == Colour::blue) {  // Two lines would run together.
            press.pen.disc(placed.back(), radius * .75).stroke(black, press.hair * 1.1);
        } else if (add_emblem(press.pen, colour, placed.back(), radius); is_cut_solid(colour)) {
            press.pen.fill(black);
        } else {
            press.pen.stroke(black, press.hair * .9);
        }
    }
}

void strew_grass(const Press& press, std::vector<Clearing> clearings, Point farmer, Dice dice) {
    for (std::size_t left = clearings.size(); left > 1; --left)
        std::swap(clearings[left - 1], clearings[dice.seed() % left]);
    Line placed;
    bool wants_tree = dice.chance(.35);
    for (Clearing clearing : clearings) {
        const Point at = middle_of(clearing);
        if (clearing.radius < 7 || !is_apart(at, placed, 48)) continue;
        placed.push_back(at);
        const bool is_tree = wants_tree && clearing.radius >= 12 && distance(at, farmer) > 24;
        press.print(is_tree ? round_tree : grass_tuft, at, is_tree ? 1 : .45 + .45 * press.hair);
        wants_tree = wants_tree && !is_tree;
    }
}

}  // namespace

void cut_fields(const Press& press, const Plan& plan, const TilePicture& tile, std::span<const Prop> badges) {
    for (std::size_t field = 0; field < plan.segments.size(); ++field) {
        if (!is_kind(plan.layout, field, SegmentKind::field)) continue;
        std::vector<Colour> leaders;
        for (Colour colour : all_colours)
            if ((tile.washes[field].leaders >> index(colour) & 1) != 0) leaders.push_back(colour);
        std::vector<Clearing> clearings = open_clearings(plan.segments[field], badges);
        const Dice dice(seed_of(design_of(tile.design)) + index(tile.rotation) * 8 + field);
        if (leaders.empty())
            strew_grass(press, std::move(clearings), plan.anchor(field), dice);
        else
            strew_emblems(press, std::move(clearings), leaders);
    }
}

}  // namespace bastide::art::woodcut
