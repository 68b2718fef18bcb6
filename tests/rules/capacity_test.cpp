#include <catch2/catch.hpp>

#include "rules/placement.hpp"
#include "rules/turn.hpp"
#include "support/rule_samples.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

// Every tile of the whole box but one. Lying apart, they leave the most open cells, ends, buildings and features.
Position all_apart_but(DesignId kept) {
    const Rules rules = whole_box();
    Position position{.tiles = start_tiles({.expansions = {Expansion::count}})};
    for (DesignId design : all_designs) {
        if (design_of(design).is_carcassonne) continue;
        for (int copy = design == kept ? 1 : 0; copy < copies_in_game(design, rules); ++copy) {
            const int number = static_cast<int>(position.tiles.size());
            position.tiles.push_back({design, shifted({10, 10}, number % 16 * 4, number / 16 * 4)});
        }
    }
    return position;
}

State set_up_for_six(const Position& position) {
    const auto state = from_position(whole_box(), max_players, position);
    REQUIRE(state);
    return *state;
}

}  // namespace

TEST_CASE("A list of moves has room for every placement on the most open table", "[capacity]") {
    const State state = set_up_for_six(all_apart_but(*find_design("U")));
    CHECK(state.board.tiles().size() == max_tiles - 1);
    for (DesignId design : all_designs)
        if (!design_of(design).is_carcassonne) REQUIRE(Placements(state, design).size() <= MoveList::capacity);
}

TEST_CASE("A list of moves has room for a portal to every segment, and for a full market", "[capacity]") {
    Position position = all_apart_but(*find_design("PD2"));
    MoveList moves;
    SECTION("the portal") {
        State state = set_up_for_six(position);
        legal_moves(state, *find_design("PD2"), moves);
        play(state, moves[0]);
        legal_moves(state, {}, moves);
        CHECK(moves.size() > max_segments);
    }
    SECTION("the market") {
        for (std::size_t player = 0; player < max_players; ++player) {
            position.waiting.insert(position.waiting.end(), meeples_a_player,
                                    {seat(player), FigureKind::meeple, Quarter::market});
            position.waiting.push_back({seat(player), FigureKind::big_meeple, Quarter::market});
            position.waiting.push_back({seat(player), FigureKind::abbot, Quarter::cathedral});
        }
        State state = set_up_for_six(position);
        Events events;
        play(state, Move::end());
        for (std::size_t field = 1; state.turn.step == Step::deploy; field += 2) {
            legal_moves(state, {}, moves);
            play(state, moves[field], &events);
        }
        CHECK(state.figures.size() == max_followers - max_players);
        CHECK(state.turn.step == Step::over);
    }
    CHECK(moves.size() <= MoveList::capacity);
}

}  // namespace bastide::test
