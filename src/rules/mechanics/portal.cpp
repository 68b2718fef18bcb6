#include "rules/mechanics/portal.hpp"

#include "rules/figure_moves.hpp"

namespace bastide::portal {

std::optional<Objection> objection(const State& state, FigureKind kind, NodeId node) {
    const Cell cell = state.board.tile_of(node).cell;
    if (cell == state.board.last().cell) return std::nullopt;
    if (!is_follower(kind)) return Objection::not_a_portal;
    if (cell == state.dragon) return Objection::dragon_there;
    if (state.board.features().is_finished(state.board.feature_of(node))) return Objection::feature_finished;
    return std::nullopt;
}

void add_moves(const State& state, MoveList& moves) {
    if (!just_placed(state)) return;
    for (FigureKind kind : all_figure_kinds) {
        if (!is_follower(kind) || state.in_supply(state.turn.owner, kind) == 0) continue;
        for (std::size_t number = 0; number < index(state.board.last().first_node); ++number) {
            const auto node = static_cast<NodeId>(number);
            if (!standing_objection(state, kind, state.board.feature_of(node)) && !objection(state, kind, node))
                moves.push_back(Move::portal(kind, state.board.segment_of(node).name, state.board.tile_of(node).cell));
        }
    }
}

}  // namespace bastide::portal
