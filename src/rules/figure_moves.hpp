// The second step of a turn: which figure moves are legal, and why the others are not.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide {

/// Why a kind of figure never stands on a kind of segment.
constexpr std::optional<Objection> ground_objection(const Rules& rules, FigureKind figure, SegmentKind ground) {
    if (ground == SegmentKind::river) return Objection::on_water;
    if (ground == SegmentKind::field && !rules.farmers) return Objection::farmers_off;
    bool belongs = true;
    switch (figure) {
        case FigureKind::meeple:
        case FigureKind::big_meeple:
            if (ground == SegmentKind::garden) return Objection::garden_is_for_abbot;
            break;
        case FigureKind::abbot: belongs = is_enclosure(ground); break;
        case FigureKind::builder: belongs = ground == SegmentKind::road || ground == SegmentKind::city; break;
        case FigureKind::pig: belongs = ground == SegmentKind::field; break;
    }
    return belongs ? std::nullopt : std::optional(Objection::wrong_feature);
}

/// Why the turn's owner may not put a figure from the supply in a feature, whichever tile it is on.
std::optional<Objection> standing_objection(const State& state, FigureKind kind, FeatureId feature);

/// The two ways of `figure_moves`: for a plain game, and for any.
void add_meeple_moves(const State& state, MoveList& moves);
void add_all_figure_moves(const State& state, MoveList& moves);

/// Fills `moves` with every legal figure move, `pass` first if it is one.
inline void figure_moves(const State& state, MoveList& moves) {
    moves.clear();
    moves.push_back(Move::pass());
    if (!state.is_plain) return add_all_figure_moves(state, moves);
    if (state.in_supply(state.turn.owner, FigureKind::meeple) > 0) add_meeple_moves(state, moves);
}

std::optional<Refusal> figure_move_refusal(const State& state, Move move);

/// Of a move after the tile. One that names no cell is about the tile just placed.
constexpr bool names_cell(const Move& move) {
    return move.kind == MoveKind::figure ? move.through_portal
                                         : move.kind != MoveKind::pass && move.kind != MoveKind::recall;
}
inline Cell cell_of(const State& state, Move move) { return names_cell(move) ? move.cell : state.board.last().cell; }

}  // namespace bastide
