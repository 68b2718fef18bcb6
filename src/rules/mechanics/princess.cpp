#include "rules/mechanics/princess.hpp"

#include "rules/figures.hpp"

namespace bastide::princess {

namespace {

std::optional<FeatureId> her_city(const State& state) {
    const Board::LaidTile& tile = state.board.last();
    const Layout& layout = layout_of(tile);
    for (SegmentIndex segment : layout.at_side)
        if (layout[segment].marks.has(Mark::princess)) return state.board.feature_of(tile.node(segment));
    return std::nullopt;
}

const PlacedFigure* knight_at(const State& state, NodeId node) {
    return find_figure(state,
                       [&](const PlacedFigure& figure) { return figure.node == node && is_follower(figure.kind); });
}

}  // namespace

std::optional<Objection> objection(const State& state, NodeId node) {
    const auto city = her_city(state);
    if (!city) return Objection::not_a_princess;
    if (state.board.feature_of(node) != *city) return Objection::other_city;
    if (knight_at(state, node) == nullptr) return Objection::no_follower_there;
    return std::nullopt;
}

void add_moves(const State& state, MoveList& moves) {
    const auto city = her_city(state);
    if (!city) return;
    for (const PlacedFigure& figure : state.figures)
        if (stands_in(state, figure, *city) && knight_at(state, figure.node) == &figure)
            moves.push_back(
                Move::princess(state.board.segment_of(figure.node).name, state.board.tile_of(figure.node).cell));
}

void send_away(State& state, NodeId node, Events* events) {
    send_home(state, knight_at(state, node) - state.figures.begin(), Homecoming::Cause::princess, events);
    send_home_left_alone(state, events);
}

}  // namespace bastide::princess
