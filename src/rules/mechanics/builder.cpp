#include "rules/mechanics/builder.hpp"

#include "rules/figures.hpp"

namespace bastide::builder {

std::optional<Objection> objection(const State& state, FeatureId feature) {
    if (!has_follower(state, state.turn.owner, feature)) return Objection::needs_own_follower;
    if (state.board.features().is_finished(feature)) return Objection::feature_finished;
    return std::nullopt;
}

void note_extension(State& state) {
    if (state.turn.is_second_tile || state.in_supply(state.turn.owner, FigureKind::builder) > 0) return;
    const Board::LaidTile& tile = state.board.last();
    for (SegmentIndex segment : layout_of(tile).at_side)
        if (has_figure(state, state.turn.owner, FigureKind::builder, state.board.feature_of(tile.node(segment))))
            state.turn.earned_second = true;
}

void begin_second_tile(State& state, Events* events) {
    state.turn = {.owner = state.turn.owner, .to_move = state.turn.owner, .begun = true, .is_second_tile = true};
    if (events != nullptr) events->builder_tile = true;
}

}  // namespace bastide::builder
