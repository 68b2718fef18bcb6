// A turn's grounds as reasons to play it: which feature each is about, which theme it shows, and how much it matters.
#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/puzzles/theme.hpp"

namespace bastide::ai {

struct Motive {
    Ground ground;
    std::optional<Theme> theme;   ///< None for plain building, and for what only an expansion brings.
    std::optional<Spot> feature;  ///< As in `Idea`.
    float weight = 0;             ///< Roughly in points. It serves only to compare motives.
    int gaps = 0;                 ///< Of a feature that the player builds on, and that stays unfinished.
    int finishing = 0;            ///< Likewise, the copies left that would each finish it,
    int fitting = 0;              ///< and that fit its hardest gap.
};

/// The weightiest first. `choice` is a legal placement with its figure move, and `grounds` are its own.
std::vector<Motive> motives_of(const State& state, const Choice& choice, const std::vector<Ground>& grounds);

/// Whether two motives for turns from this state are about one feature, or both about a new one of a kind.
bool have_one_subject(const State& state, const Motive& one, const Motive& other);
/// Whether one of `others` does the same, or nearly as much.
bool is_matched(const State& state, const Motive& motive, const std::vector<Motive>& others);

/// Whether the player to move has few meeples in hand, and turns enough to come to miss them.
bool is_short_of_meeples(const State& state);

}  // namespace bastide::ai
