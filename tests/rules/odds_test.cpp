#include "rules/odds.hpp"

#include "record/deal.hpp"
#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

// As the referee sees it: by trying the move.
int next_draws_accepted(const State& state, Cell cell) {
    return static_cast<int>(std::ranges::count_if(state.bag.drawable(), [&](DesignId design) {
        return std::ranges::any_of(all_rotations, [&](Rotation rotation) {
            return !refusal_of(state, Move::place({design, cell, rotation}));
        });
    }));
}

}  // namespace

TEST_CASE("The odds give a river tile no chance away from the river's open end", "[odds]") {
    Table table{{.players = 1, .with = {Expansion::river}}};
    table.play("place RA9 1,0 0", "pass");
    for (Cell cell : open_cells(table.state().board))
        CHECK((odds_for(table.state(), cell, find_design("RA6")).drawable_copies > 0) == (cell == Cell{1, 1}));
}

TEST_CASE("A space that only a river tile would match is a hole, unless the river leads there", "[odds]") {
    const Table table{{.with = {Expansion::river},
                       .tiles = Lines{"RA1 0,0 0", "E 0,4 0"},
                       .figures = {"red meeple city N 0,4"},
                       .bag = "RA2 U"}};
    CHECK(holes(table.state()) == std::vector<Cell>{{0, 3}});
    CHECK(trapped_figures(table.state(), holes(table.state())).size() == 1);
}

TEST_CASE("An arm of the river that must wait for the other is no hole", "[odds]") {
    Table table{{.with = {Expansion::river}, .tiles = Lines{"RA6 0,0 0", "B 1,-1 0"}, .bag = "RA6 RA4 RA10"}};
    CHECK(odds_for(table.state(), {-1, 0}).drawable_copies == 0);
    CHECK_FALSE(is_hole(table.state(), {-1, 0}));
    table.play("place RA6 1,0 0", "pass", "place RA4 -1,0 0");
}

TEST_CASE("The next draw is the one after the tile in hand, which may free others", "[odds]") {
    const Table table{{.with = {Expansion::princess_dragon}, .tiles = Lines{"D 0,0 0"}, .bag = "PD1 PD4 U"}};
    const Odds odds = odds_for(table.state(), {0, -1}, find_design("PD1"));
    CHECK(odds.drawable_copies == 1);
    CHECK(odds.drawable == 2);
}

TEST_CASE("All along a river, the odds are of the moves that are accepted, and no hole is ever filled", "[odds]") {
    const std::uint32_t seed = GENERATE(range(0U, 6U));
    State state = new_game({.expansions = {seed % 2 == 0 ? Expansion::river : Expansion::river_2}}, 2);
    Dice dice(seed);
    MoveList moves;
    std::vector<Cell> known_holes;
    while (state.draws < 20) {
        if (state.turn.step == Step::tile) {
            for (Cell cell : open_cells(state.board))
                REQUIRE(odds_for(state, cell).drawable_copies == next_draws_accepted(state, cell));
            for (Cell hole : known_holes) REQUIRE(is_hole(state, hole));
            known_holes = holes(state);
        }
        legal_moves(state, state.bag.drawable()[dice.below(state.bag.drawable().size())], moves);
        const Move move = moves[dice.below(moves.size())];
        if (move.kind == MoveKind::place) REQUIRE(std::ranges::count(known_holes, move.cell) == 0);
        play(state, move);
    }
}

}  // namespace bastide::test
