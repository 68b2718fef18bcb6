#pragma once

#include <bit>

#include "bastide/vocabulary.hpp"

namespace bastide {

/// A tile on the table, by the order in which it was laid.
enum class TileNumber : std::uint8_t { none = 255 };
/// A segment on the table, by the order in which it was laid.
enum class NodeId : std::uint16_t {};
/// A feature, by the node at its root. It names the feature only until the next tile is laid.
enum class FeatureId : std::uint16_t {};

/// Stands for the City where finished cities are counted. It is no feature, and `Features` does not know it.
inline constexpr auto city_of_carcassonne = static_cast<FeatureId>(0xFFFF);

/// A segment as `Features` keeps it.
struct Node {
    FeatureId root{};
    NodeId next{};
    TileNumber tile{};
    SegmentKind kind{};
    std::uint8_t open = 0;  ///< This and `figures` hold only at a root.
    std::uint8_t figures = 0;
};

constexpr std::uint64_t as_number(Node node) { return std::bit_cast<std::uint64_t>(node); }

}  // namespace bastide
