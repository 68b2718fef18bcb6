// Playing at the table through the driver.
#pragma once

#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "ui/board/grid.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {

/// The board's grid and tiles, as they are drawn.
inline Tiles board_of(const Driver& driver) {
    const Scene scene = driver.page().scene();
    for (const Shape& shape : scene.shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape)) return *tiles;
    FAIL("no board is shown");
    return {};
}

inline Point middle_of(const Driver& driver, Cell cell) { return board_of(driver).grid.rect(cell).centre(); }
inline void click_cell(Driver& driver, Cell cell) { driver.click(middle_of(driver, cell)); }

inline Point place_of(const Driver& driver, const char* spot_text) {
    const Tiles board = board_of(driver);
    std::vector<Tile> tiles;
    tiles.reserve(board.tiles.size());
    for (const Tiles::Laid& laid : board.tiles)
        tiles.push_back({laid.picture.design, laid.cell, laid.picture.rotation});
    const Spot spot = *read_spot(spot_text, tiles);
    return anchor_in(board.grid.rect(spot.cell), *std::ranges::find(tiles, spot.cell, &Tile::cell), spot.segment);
}

using Moves = std::vector<std::string>;
inline Moves moves_saved(const Driver& driver) {
    Moves texts;
    if (driver.library.empty()) return texts;
    const Game game = driver.saved();
    for (Move move : game.record().moves) texts.push_back(write_move(move));
    return texts;
}

template <class Kind>
std::size_t count_shapes(const Driver& driver) {
    return std::ranges::count_if(driver.page().scene().shapes,
                                 [](const Shape& shape) { return std::holds_alternative<Kind>(shape); });
}

}  // namespace bastide::ui::test
