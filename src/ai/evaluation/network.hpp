// The small networks that correct the sum of the terms. Each judges one thing that a player has, such as a city or
// a hand, so that what it learns of one city holds for every city.
#pragma once

#include <array>

#include "bastide/vocabulary.hpp"

namespace bastide::ai {

enum class Subject : std::uint8_t { road, city, enclosure, field, way_join, field_join, hand, count };

inline constexpr std::size_t trait_count = 24;
inline constexpr std::size_t setting_count = 8;
inline constexpr std::size_t scale_count = 3;
inline constexpr std::size_t unit_count = 24;

/// One thing that a player has. Its traits lie between about 0 and 1.
struct Asset {
    Subject subject = Subject::hand;
    Seat player{};
    std::array<float, trait_count> traits{};
    /// Its worth is the sum of the network's outputs, each times one of these. So it can grow with the points at stake.
    std::array<float, scale_count> scales{};
};
/// The traits that all of a player's assets share: the order of play, and who has meeples in hand.
using Setting = std::array<float, setting_count>;

using Units = std::array<float, unit_count>;

/// One hidden layer of rectified units, whose biases depend on the stage of the game and are kept apart.
struct Network {
    std::array<Units, trait_count> of_traits{};
    std::array<Units, setting_count> of_setting{};
    std::array<Units, scale_count> outputs{};

    Units hidden(const Units& biases, const Asset& asset, const Setting& setting) const;
    float worth(const Units& biases, const Asset& asset, const Setting& setting) const;
};

}  // namespace bastide::ai
