// Making a State: for a new game, or from a position.
#pragma once

#include <functional>

#include "bastide/award.hpp"
#include "bastide/refusal.hpp"
#include "bastide/result.hpp"
#include "bastide/terms.hpp"
#include "rules/state.hpp"

namespace bastide {

/// What a stored position can credit to one player. A game played on from it may go past either.
inline constexpr int most_points_in_position = 99999;
inline constexpr int most_of_a_good_in_position = 20;

/// The rules with what follows from them: solo has no farmers.
constexpr Rules as_played(Rules rules) {
    rules.farmers = rules.farmers && !rules.solo;
    return rules;
}

constexpr bool has_titles(const Rules& rules) { return rules.has(Expansion::king_robber); }

/// The expansion that brings a kind of figure; none for the meeple.
std::optional<Expansion> box_of(FigureKind kind);
/// An expansion that the move needs, and these rules lack.
std::optional<Expansion> missing_box(const Rules& rules, const Move& move);
/// Whether a game under these rules can pay points of this kind.
bool can_pay(const Rules& rules, Source source);
/// With the box that seats so many players, if they need one.
Rules seating(Rules rules, std::size_t players);
/// How many figures of a kind each player owns under these rules.
int figures_owned(const Rules& rules, FigureKind kind);

/// Whether a kind of figure ever stands on a kind of segment.
bool may_stand_on(const Rules& rules, FigureKind figure, SegmentKind ground);
/// Whether any does.
bool can_be_held(const Rules& rules, SegmentKind ground);
/// Why the tile cannot lie there even in a position: the cell is taken, a shared side differs, or the Cult
/// forbids it.
std::optional<Refusal> mismatch(const Board& board, Tile tile);
/// Whether a position may have a tile there.
bool is_within_reach(Cell cell);

/// What lies on the table as a game begins: the start tile, or else the City, a spring, or both.
std::vector<Tile> start_tiles(const Rules& rules);

State new_game(const Rules& rules, std::size_t players);

/// The refusal's move is the one that would lay the tile, or put the figure, that cannot be.
/// The state awaits a tile even if none can be drawn; `end_if_no_draw` settles that.
Result<State, Refusal> from_position(const Rules& rules, std::size_t players, const Position& position);

/// The same table with every tile on another cell. Neighbours must stay neighbours, and every segment keeps its node.
State with_cells_moved(const State& state, const std::function<Cell(Cell)>& moved);

/// The table as it stands, to edit or to play on from. A turn under way is left as it is, unscored.
Position position_of(const State& state);

/// Notes on a table at its start who plays with whom, and when it will stop.
void agree_terms(State& state, const Terms& terms);
void give_head_start(State& state, Seat player, int points);

}  // namespace bastide
