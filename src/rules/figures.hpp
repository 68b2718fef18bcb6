// Figures coming onto the table and going home, and who leads where they stand.
#pragma once

#include "rules/survey.hpp"

namespace bastide {

constexpr int strength_of(FigureKind kind) { return kind == FigureKind::big_meeple ? 2 : is_follower(kind) ? 1 : 0; }

inline bool stands_in(const State& state, const PlacedFigure& figure, FeatureId feature) {
    return state.board.feature_of(figure.node) == feature;
}

/// The first figure that passes the test, or null.
template <class Test>
const PlacedFigure* find_figure(const State& state, Test test) {
    const PlacedFigure* found = std::ranges::find_if(state.figures, test);
    return found == state.figures.end() ? nullptr : found;
}

bool has_figure(const State& state, Seat owner, FigureKind kind, FeatureId feature);
bool has_follower(const State& state, Seat owner, FeatureId feature);
Scores strength_in(const State& state, FeatureId feature);
Set<Seat> leaders_in(const State& state, FeatureId feature);

void put_figure(State& state, Seat owner, FigureKind kind, NodeId node);
void send_home(State& state, std::size_t figure, Homecoming::Cause cause, Events* events);

template <class Test>
void send_home_all(State& state, Homecoming::Cause cause, Events* events, Test test) {
    for (std::size_t figure = state.figures.size(); figure-- > 0;)
        if (test(state.figures[figure])) send_home(state, figure, cause, events);
}

/// Puts one of `State::waiting` back in the supply.
void take_from_city(State& state, std::size_t waiting);

/// A builder or pig goes home with its owner's last follower in the feature.
void send_home_left_alone(State& state, Events* events);

}  // namespace bastide
