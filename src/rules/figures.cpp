#include "rules/figures.hpp"

namespace bastide {

bool has_figure(const State& state, Seat owner, FigureKind kind, FeatureId feature) {
    return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
        return figure.kind == kind && figure.owner == owner && stands_in(state, figure, feature);
    });
}

bool has_follower(const State& state, Seat owner, FeatureId feature) {
    return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
        return figure.owner == owner && is_follower(figure.kind) && stands_in(state, figure, feature);
    });
}

Scores strength_in(const State& state, FeatureId feature) {
    Scores strength{};
    for (const PlacedFigure& figure : state.figures)
        if (stands_in(state, figure, feature)) strength[figure.owner] += strength_of(figure.kind);
    return strength;
}

Set<Seat> leaders_of(const Scores& strength) {
    const int greatest = std::max(1, std::ranges::max(strength));
    Set<Seat> leaders;
    for (std::size_t player = 0; player < max_players; ++player)
        if (strength[player] == greatest) leaders.add(seat(player));
    return leaders;
}

Set<Seat> leaders_in(const State& state, FeatureId feature) {
    if (state.board.features().figures(feature) != 1) return leaders_of(strength_in(state, feature));
    const PlacedFigure* alone = state.figures.begin();
    while (!stands_in(state, *alone, feature)) ++alone;
    Set<Seat> leaders;
    if (is_follower(alone->kind)) leaders.add(alone->owner);
    return leaders;
}

void put_figure(State& state, Seat owner, FigureKind kind, NodeId node) {
    --state.supply[owner][index(kind)];
    state.figures.push_back({node, owner, kind});
    state.board.count_figure(node, 1);
}

void send_home(State& state, std::size_t figure, Homecoming::Cause cause, Events* events) {
    const PlacedFigure leaving = state.figures[figure];
    if (events != nullptr) events->homecomings.push_back({state.figure(leaving), cause});
    ++state.supply[leaving.owner][index(leaving.kind)];
    state.board.count_figure(leaving.node, -1);
    state.figures.swap_out(figure);
}

void take_from_city(State& state, std::size_t waiting) {
    ++state.supply[state.waiting[waiting].owner][index(state.waiting[waiting].kind)];
    state.waiting.erase(waiting);
}

void send_home_left_alone(State& state, Events* events) {
    send_home_all(state, Homecoming::Cause::left_alone, events, [&](const PlacedFigure& figure) {
        return !is_follower(figure.kind) && !has_follower(state, figure.owner, state.board.feature_of(figure.node));
    });
}

}  // namespace bastide
