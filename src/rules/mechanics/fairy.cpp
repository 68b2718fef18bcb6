#include "rules/mechanics/fairy.hpp"

#include "rules/figures.hpp"

namespace bastide::fairy {

namespace {

const PlacedFigure* her_follower(const State& state) {
    return find_figure(state, [](const PlacedFigure& figure) { return figure.with_fairy; });
}

// In a position several figures may share a segment; a move then means the first that she can go to.
const PlacedFigure* host_at(const State& state, NodeId node) {
    return find_figure(state, [&](const PlacedFigure& figure) {
        return figure.node == node && figure.owner == state.turn.owner && is_follower(figure.kind) &&
               !figure.with_fairy;
    });
}

void pay(Ledger& ledger, const PlacedFigure& follower, int points) {
    Worth sum;
    sum.add(Reason::fairy, 1, points);
    ledger.open(Source::fairy, ledger.state().board.feature_of(follower.node));
    ledger.pay(follower.owner, sum);
}

}  // namespace

std::optional<Objection> objection(const State& state, NodeId node) {
    if (host_at(state, node) != nullptr) return std::nullopt;
    const PlacedFigure* there =
        find_figure(state, [&](const PlacedFigure& figure) { return figure.node == node && is_follower(figure.kind); });
    if (there == nullptr) return Objection::no_follower_there;
    return there->owner == state.turn.owner ? Objection::fairy_already_there : Objection::not_own_follower;
}

void add_moves(const State& state, MoveList& moves) {
    for (const PlacedFigure& figure : state.figures)
        if (figure.owner == state.turn.owner && host_at(state, figure.node) == &figure)
            moves.push_back(
                Move::fairy(state.board.segment_of(figure.node).name, state.board.tile_of(figure.node).cell));
}

void move_beside(State& state, NodeId node) {
    const PlacedFigure* host = host_at(state, node);
    for (PlacedFigure& figure : state.figures) figure.with_fairy = &figure == host;
    state.fairy = state.board.tile_of(node).cell;
}

void pay_turn_point(State& state, Events* events) {
    const PlacedFigure* follower = her_follower(state);
    if (follower == nullptr || follower->owner != state.turn.owner) return;
    Ledger ledger(state, state.scores, events, Occasion::turn_began);
    pay(ledger, *follower, turn_points);
}

void pay_bonus(Ledger& ledger, FeatureId feature) {
    const PlacedFigure* follower = her_follower(ledger.state());
    if (follower != nullptr && stands_in(ledger.state(), *follower, feature)) pay(ledger, *follower, scoring_points);
}

}  // namespace bastide::fairy
