#include "rules/mechanics/carcassonne.hpp"

#include <algorithm>
#include <string>

namespace bastide::carcassonne {

std::vector<Tile> tiles() {
    constexpr Cell north_west{-2, -1};
    constexpr int columns = 4;
    constexpr int rows = 3;
    std::vector<Tile> city;
    city.reserve(std::size_t{columns} * rows);
    for (int at = 0; at < columns * rows; ++at)
        city.push_back({*find_design("CO" + std::to_string(at + 1)), shifted(north_west, at % columns, at / columns)});
    return city;
}

std::optional<NodeId> border_of(const Board& board, FeatureId field) {
    // The City is laid before all else.
    for (std::size_t number = 0; number < index(board.features().next_node()); ++number) {
        const auto node = static_cast<NodeId>(number);
        if (!design_of(board.tile_of(node).design).is_carcassonne) break;
        if (board.feature_of(node) == field) return node;
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(std::span<const Tile> listed) {
    const std::vector<Tile> city = tiles();
    const auto refuse = [](Tile tile) { return Refusal{Objection::city_is_fixed, Move::place(tile), tile.cell}; };
    for (Tile tile : listed)
        if (design_of(tile.design).is_carcassonne && std::ranges::count(city, tile) == 0) return refuse(tile);
    for (Tile tile : city)
        if (std::ranges::count(listed, tile) != 1) return refuse(tile);
    return std::nullopt;
}

}  // namespace bastide::carcassonne
