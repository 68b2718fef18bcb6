// Solving puzzles through the driver.
#pragma once

#include "ui/app/screens.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {

template <class Test>
const ai::Puzzle& first_puzzle(Test test) {
    const auto found = std::ranges::find_if(ai::puzzles(), test);
    REQUIRE(found != ai::puzzles().end());
    return *found;
}

/// Clicks the space, turns the tile, clicks the spot and ends the turn. The tile must be in hand.
inline void make_turn(Driver& driver, const State& state, const ai::Choice& choice) {
    const Tile tile = choice.move.laid();
    click_cell(driver, tile.cell);
    const std::size_t distinct = design_of(tile.design).distinct_rotations;
    for (int turns = 0; turns < 4; ++turns) {
        if (index(board_of(driver).tiles.back().picture.rotation) % distinct == index(tile.rotation) % distinct) break;
        driver.key('r');
    }
    if (choice.then->kind == MoveKind::figure) {
        const Tile laid{tile.design, tile.cell, board_of(driver).tiles.back().picture.rotation};
        const Spot spot = *spot_of(ai::before_scoring(state, {Move::place(laid)}), *choice.then);
        driver.click(anchor_in(driver.page().find("@enlarged tile")->rect, laid, spot.segment));
    }
    driver.key(Key::enter);
}

}  // namespace bastide::ui::test
