#include "ui/box/families.hpp"

#include <map>

namespace bastide::ui {

bool Family::shows(std::span<const Terrain> run) const {
    Sides turned = sides;
    for (std::size_t turns = 0; turns < sides.size(); ++turns) {
        if (std::ranges::equal(run, std::span(turned).first(std::min(run.size(), turned.size())))) return true;
        std::ranges::rotate(turned, turned.begin() + 1);
    }
    return false;
}

std::vector<Family> families_of(const State& state) {
    const std::span<const DesignId> drawable = state.bag.drawable();
    const bool is_river = design_of(drawable.front()).is_river();
    std::map<std::pair<std::ptrdiff_t, Sides>, Family> by_cities;
    for (DesignId design : all_designs) {
        const Design& look = design_of(design);
        if (copies_in_game(design, state.rules) == 0 || look.is_carcassonne || look.is_river() != is_river) continue;
        const auto sides_in = [&](Rotation rotation) { return layout_of(design, rotation).sides; };
        const Rotation upright = *std::ranges::max_element(all_rotations, {}, sides_in);
        const Sides sides = sides_in(upright);
        Family& family = by_cities[{std::ranges::count(sides, Terrain::city), sides}];
        family.sides = sides;
        family.members.push_back({design, upright, std::ranges::binary_search(drawable, design)});
    }

    // Those that differ only by a mark lie side by side, the base game's first.
    const auto likeness = [](const Family::Member& member) {
        const auto& segments = layout_of(member.design, member.upright).segments;
        return std::tuple(std::ranges::count(segments, SegmentKind::city, &Segment::kind),
                          std::ranges::count(segments, SegmentKind::monastery, &Segment::kind),
                          design_of(member.design).box, member.design);
    };
    std::vector<Family> families;
    families.reserve(by_cities.size());
    for (auto& [order, family] : by_cities) {
        std::ranges::sort(family.members, {}, likeness);
        families.push_back(std::move(family));
    }
    return families;
}

}  // namespace bastide::ui
