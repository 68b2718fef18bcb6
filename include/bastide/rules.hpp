// The rules that a table agrees on before it starts.
#pragma once

#include "bastide/vocabulary.hpp"

namespace bastide {

enum class Edition : std::uint8_t { first = 1, second, third };
enum class Unplaceable : std::uint8_t { discard, put_back };
enum class Expansion : std::uint8_t {
    river,
    river_2,
    abbot,
    inns_cathedrals,
    traders_builders,
    princess_dragon,
    king_robber,
    cult,
    count,
};
inline constexpr std::array all_expansions{Expansion::river,
                                           Expansion::river_2,
                                           Expansion::abbot,
                                           Expansion::inns_cathedrals,
                                           Expansion::traders_builders,
                                           Expansion::princess_dragon,
                                           Expansion::king_robber,
                                           Expansion::cult,
                                           Expansion::count};

inline constexpr std::size_t solo_seats = 3;

struct Rules {
    Edition edition = Edition::third;
    bool farmers = true;
    Unplaceable unplaceable = Unplaceable::discard;
    Set<Expansion> expansions;
    /// One person plays all of `solo_seats`. It allows no expansion, and a game turns `farmers` off for it.
    bool solo = false;
    /// The start tile that a river or the City would leave in the box goes in the bag.
    bool spare_start_tile = false;

    constexpr bool has(Expansion expansion) const { return expansions.has(expansion); }
    constexpr bool has_river() const { return has(Expansion::river) || has(Expansion::river_2); }
    constexpr bool has_titles() const { return has(Expansion::king_robber); }
    constexpr std::size_t most_players() const { return solo ? solo_seats : has(Expansion::inns_cathedrals) ? 6 : 5; }
    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace bastide
