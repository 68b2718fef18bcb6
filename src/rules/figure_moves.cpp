#include "rules/figure_moves.hpp"

#include "rules/figures.hpp"
#include "rules/mechanics/abbot.hpp"
#include "rules/mechanics/builder.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/mechanics/pig.hpp"
#include "rules/mechanics/portal.hpp"
#include "rules/mechanics/princess.hpp"
#include "rules/mechanics/solo.hpp"
#include "rules/mechanics/volcano.hpp"

namespace bastide {
namespace {

std::optional<Objection> put_objection(const State& state, Move move, NodeId node) {
    if (volcano::just_placed(state)) return Objection::volcano_turn;
    const FeatureId feature = state.board.feature_of(node);
    if (auto objection = standing_objection(state, move.figure, feature)) return objection;
    if (move.through_portal)
        if (auto objection = portal::objection(state, move.figure, node)) return objection;
    if (state.in_supply(state.turn.owner, move.figure) == 0) return Objection::none_in_supply;
    return std::nullopt;
}

std::optional<Objection> figure_move_objection(const State& state, Move move) {
    if (move.kind == MoveKind::pass)
        return solo::must_place_meeple(state) ? std::optional(Objection::meeple_required) : std::nullopt;
    if (move.kind == MoveKind::recall) return abbot::recall_objection(state);
    if (move.through_portal && !portal::just_placed(state)) return Objection::not_a_portal;
    if (state.board.at(cell_of(state, move)) == nullptr) return Objection::no_tile_there;
    const auto node = state.board.find(cell_of(state, move), move.segment);
    if (!node) return Objection::no_such_segment;
    if (move.kind == MoveKind::princess) return princess::objection(state, *node);
    if (move.kind == MoveKind::fairy) return fairy::objection(state, *node);
    return put_objection(state, move, *node);
}

[[gnu::always_inline]] inline void add_figures_on_tile(const State& state, FigureKind kind, MoveList& moves) {
    const Board::LaidTile& tile = state.board.last();
    std::size_t node = index(tile.first_node);
    for (const Segment& segment : tile.layout->segments)
        if (!standing_objection(state, kind, state.board.feature_of(static_cast<NodeId>(node++))))
            moves.push_back(Move::put(kind, segment.name));
}

}  // namespace

void add_meeple_moves(const State& state, MoveList& moves) { add_figures_on_tile(state, FigureKind::meeple, moves); }

void add_all_figure_moves(const State& state, MoveList& moves) {
    if (solo::must_place_meeple(state)) moves.clear();
    if (!volcano::just_placed(state))
        for (FigureKind kind : all_figure_kinds)
            if (state.in_supply(state.turn.owner, kind) > 0) add_figures_on_tile(state, kind, moves);
    if (state.rules.has(Expansion::abbot) && !abbot::recall_objection(state)) moves.push_back(Move::recall());
    if (state.rules.has(Expansion::princess_dragon)) {
        portal::add_moves(state, moves);
        princess::add_moves(state, moves);
        fairy::add_moves(state, moves);
    }
}

std::optional<Objection> standing_objection(const State& state, FigureKind kind, FeatureId feature) {
    const Features& features = state.board.features();
    if (auto objection = ground_objection(state.rules, kind, features.kind(feature))) return objection;
    if (kind == FigureKind::builder) return builder::objection(state, feature);
    if (kind == FigureKind::pig) return pig::objection(state, feature);
    if (features.is_occupied(feature)) return Objection::occupied;
    return std::nullopt;
}

std::optional<Refusal> figure_move_refusal(const State& state, Move move) {
    const auto objection = figure_move_objection(state, move);
    if (!objection) return std::nullopt;

    Refusal refusal{*objection, move, cell_of(state, move)};
    if (*objection == Objection::occupied) {
        const FeatureId feature = state.board.feature_of(*state.board.find(refusal.cell, move.segment));
        for (const PlacedFigure& figure : state.figures)
            if (stands_in(state, figure, feature) && (!refusal.figure || is_follower(figure.kind)))
                refusal.figure = state.figure(figure);
    }
    return refusal;
}

}  // namespace bastide
