#pragma once

#include <optional>
#include <vector>

#include "bastide/vocabulary.hpp"

namespace bastide {

using Goods = std::array<std::uint8_t, all_goods.size()>;  ///< How many of each `Good`.

/// A table between two turns, set up by hand. The tiles come from the boxes in play and their shared sides match,
/// but they may lie apart, and figures may stand in occupied and finished features.
/// With the Count, all twelve tiles of the City are among them, each in its place.
struct Position {
    static constexpr int reach = 1000;  ///< No tile lies further than this from 0,0, east or south.

    std::vector<Tile> tiles;
    std::vector<Figure> figures;
    Scores scores{};
    BySeat<Goods> goods{};
    Seat to_move{};
    std::optional<Cell> dragon;  ///< If not given, on the last volcano of `tiles`.
    std::optional<Cell> fairy;   ///< Needed only when she is beside no one.
    /// The tiles still to be drawn. If not given, all that are not on the table.
    std::optional<std::vector<DesignId>> bag;
    Titles titles{};  ///< A size to beat is raised to that of the largest such feature that lies finished.
    std::vector<Waiting> waiting;
    Quarter count = Quarter::castle;

    friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace bastide
