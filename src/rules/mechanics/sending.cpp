#include "rules/mechanics/sending.hpp"

#include <algorithm>

namespace bastide::sending {

bool is_earned(const State& state, Set<Seat> paid) {
    const Seat owner = state.turn.owner;
    return !paid.empty() && !paid.has(owner) && std::ranges::any_of(all_figure_kinds, [&](FigureKind kind) {
        return is_follower(kind) && state.in_supply(owner, kind) > 0;
    });
}

std::optional<Objection> objection(const State& state, Waiting figure) {
    if (!is_follower(figure.kind)) return Objection::not_a_follower;
    if (figure.kind == FigureKind::abbot && figure.quarter != Quarter::cathedral) return Objection::abbot_to_cathedral;
    if (auto closed = quarter_objection(state.rules, figure.quarter)) return closed;
    if (state.in_supply(figure.owner, figure.kind) == 0) return Objection::none_in_supply;
    return std::nullopt;
}

void add_moves(const State& state, MoveList& moves) {
    moves.push_back(Move::pass());
    for (FigureKind kind : all_figure_kinds)
        for (Quarter quarter : all_quarters)
            if (!objection(state, {state.turn.owner, kind, quarter})) moves.push_back(Move::send(kind, quarter));
}

void send(State& state, Waiting follower) {
    --state.supply[follower.owner][index(follower.kind)];
    state.waiting.push_back(follower);
}

std::optional<Objection> quarter_objection(const Rules& rules, Quarter quarter) {
    if (quarter == Quarter::market && !rules.farmers) return Objection::farmers_off;
    return std::nullopt;
}

std::optional<Objection> count_objection(const State& state, Quarter to) {
    if (to == state.count) return Objection::count_already_there;
    return quarter_objection(state.rules, to);
}

void add_count_moves(const State& state, MoveList& moves) {
    moves.push_back(Move::pass());
    for (Quarter quarter : all_quarters)
        if (!count_objection(state, quarter)) moves.push_back(Move::count(quarter));
}

}  // namespace bastide::sending
