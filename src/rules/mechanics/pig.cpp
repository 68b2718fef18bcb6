#include "rules/mechanics/pig.hpp"

#include "rules/figures.hpp"
#include "rules/worth.hpp"

namespace bastide::pig {

std::optional<Objection> objection(const State& state, FeatureId field) {
    if (!has_follower(state, state.turn.owner, field)) return Objection::needs_own_follower;
    return std::nullopt;
}

bool has_pigsty(const State& state, FeatureId field) {
    return state.rules.has(Expansion::traders_builders) && tally(state.board, field).marks.has(Mark::pigsty);
}

Bonus bonus(const State& state, Seat farmer, FeatureId field) {
    if (!state.rules.has(Expansion::traders_builders)) return {};
    return {has_figure(state, farmer, FigureKind::pig, field), has_pigsty(state, field)};
}

}  // namespace bastide::pig
