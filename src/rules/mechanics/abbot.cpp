#include "rules/mechanics/abbot.hpp"

#include "rules/figures.hpp"
#include "rules/scoring.hpp"

namespace bastide::abbot {

const PlacedFigure* of_turn(const State& state) {
    return find_figure(state, [&](const PlacedFigure& figure) {
        return figure.kind == FigureKind::abbot && figure.owner == state.turn.owner;
    });
}

std::optional<Objection> recall_objection(const State& state) {
    if (state.in_supply(state.turn.owner, FigureKind::abbot) > 0) return Objection::abbot_at_home;
    if (of_turn(state) == nullptr) return Objection::abbot_in_city;
    if (state.board.features().is_finished(state.board.feature_of(of_turn(state)->node)))
        return Objection::abbot_surrounded;
    return std::nullopt;
}

void recall(State& state, Events* events) {
    const PlacedFigure* abbot = of_turn(state);
    const FeatureId feature = state.board.feature_of(abbot->node);
    const Tally counted = tally(state.board, feature);
    Ledger ledger(state, state.scores, events, Occasion::recalled);
    ledger.open(source_of(counted.kind), feature);
    ledger.pay(abbot->owner, worth(state.rules, counted, false));
    send_home(state, abbot - state.figures.begin(), Homecoming::Cause::recalled, events);
}

}  // namespace bastide::abbot
