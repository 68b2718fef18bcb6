// How the tile list, records and the command line spell each enumerator, in the enumeration's order.
// These words are part of the file formats; what a player reads is in the `ui` layer.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "bastide/rules.hpp"

namespace bastide::spelling {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

inline constexpr Words<4> sides{"N", "E", "S", "W"};
inline constexpr Words<8> half_sides{"NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"};
inline constexpr Words<4> rotations{"0", "90", "180", "270"};
inline constexpr Words<6> segment_kinds{"city", "road", "river", "field", "monastery", "garden"};
inline constexpr Words<9> marks{"wine", "grain", "cloth", "arms", "inn", "cathedral", "princess", "pigsty", "shrine"};
inline constexpr Words<4> symbols{"none", "volcano", "dragon", "portal"};
inline constexpr Words<5> figures{"meeple", "big", "abbot", "builder", "pig"};
inline constexpr Words<6> colours{"red", "blue", "yellow", "green", "black", "pink"};
inline constexpr Words<3> game_kinds{"friendly", "match", "beside-the-box"};
inline constexpr Words<2> unplaceable{"discard", "return"};
inline constexpr Words<7> levels{"apprentice", "journeyman", "master", "beginner", "novice", "mason", "architect"};
inline constexpr Words<9> expansions{
    "river",       "river-2", "abbot", "inns-cathedrals", "traders-builders", "princess-dragon",
    "king-robber", "cult",    "count"};
inline constexpr Words<4> quarters{"castle", "blacksmith", "cathedral", "market"};
inline constexpr Words<2> titles{"king", "robber"};
static_assert(figures.size() == all_figure_kinds.size() && colours.size() == all_colours.size() &&
              expansions.size() == all_expansions.size() && quarters.size() == all_quarters.size() &&
              titles.size() == all_titles.size());

/// Whether two words differ only in the case of their ASCII letters.
constexpr bool same(std::string_view one, std::string_view other) {
    constexpr auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(one, other, {}, lower, lower);
}

/// The place of `word` among `words`, in any letter case.
template <std::size_t Count>
constexpr std::optional<std::size_t> find(const Words<Count>& words, std::string_view word) {
    for (std::size_t at = 0; at < Count; ++at)
        if (same(words[at], word)) return at;
    return std::nullopt;
}

/// The enumerator that `word` spells.
template <class Enum, std::size_t Count>
constexpr std::optional<Enum> read(const Words<Count>& words, std::string_view word) {
    const auto at = find(words, word);
    return at ? std::optional(static_cast<Enum>(*at)) : std::nullopt;
}

}  // namespace bastide::spelling
