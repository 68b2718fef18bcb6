// The ideas that the strategy course teaches, a lesson to each. Every puzzle has one.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bastide::ai {

/// In the course's order.
enum class Theme : std::uint8_t {
    keeping_meeples,
    quick_points,
    counting,
    blocking,
    trapping,
    sneaking_in,
    defending,
    farming,
    winning_fields,
    monasteries,
    last_tiles,
    several_rivals,
};

/// These are stored, and printed by `bastide puzzles`, so they must never change.
inline constexpr std::array<std::string_view, 12> theme_words{
    "keeping-meeples", "quick-points", "counting",       "blocking",    "trapping",   "sneaking-in",
    "defending",       "farming",      "winning-fields", "monasteries", "last-tiles", "several-rivals"};

constexpr std::string_view word_for(Theme theme) { return theme_words.at(static_cast<std::size_t>(theme)); }

inline constexpr auto all_themes = [] {
    std::array<Theme, theme_words.size()> themes{};
    for (std::size_t at = 0; at < themes.size(); ++at) themes.at(at) = static_cast<Theme>(at);
    return themes;
}();

}  // namespace bastide::ai
