// A game's tiles, sorted by what their four sides show. That is what anyone can read off a cardboard tile at a glance.
#pragma once

#include <span>
#include <vector>

#include "rules/state.hpp"

namespace bastide::ui {

/// Clockwise from the north.
using Sides = std::array<Terrain, all_sides.size()>;

/// The designs that show the same sides, however they are turned.
struct Family {
    struct Member {
        DesignId design{};
        Rotation upright = Rotation::r0;  ///< The one in which it shows the family's `sides`.
        bool can_be_drawn = false;
    };

    /// Whether these follow one another clockwise, starting from any side.
    bool shows(std::span<const Terrain> run) const;
    bool has(DesignId design) const { return std::ranges::count(members, design, &Member::design) > 0; }
    bool can_be_drawn() const { return std::ranges::any_of(members, &Member::can_be_drawn); }

    Sides sides{};
    std::vector<Member> members;
};

/// The river's tiles while they are being drawn, and then all the others. Those that have run out stay, so that the
/// rest keep their places. The state must be at the tile step.
std::vector<Family> families_of(const State& state);

}  // namespace bastide::ui
