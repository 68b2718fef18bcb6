// What makes a puzzle: a clear gap, one idea that accounts for it, and something to find.
#pragma once

#include "ai/search/search.hpp"
#include "find.hpp"

namespace bastide::mine {

/// In points.
struct Margins {
    float as_good = 0;  ///< A solution may cost this much, or up to twice that if every other move is far worse.

    float gap = 0;    ///< Every other must cost this much,
    float clear = 0;  ///< and this much more than any solution.
};
inline constexpr Margins final_margins{.as_good = 1, .gap = 3, .clear = 2.5F};
inline constexpr Margins exact_margins{.as_good = 0, .gap = 3, .clear = 3};

/// `ranked` is every legal turn, the best first. None if it makes no puzzle.
std::optional<Answer> answer_from(const State& state, std::span<const ai::Ranked> ranked, const Margins& margins);

}  // namespace bastide::mine
