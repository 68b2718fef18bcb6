#include "rules/scoring.hpp"

#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/mechanics/goods.hpp"
#include "rules/mechanics/solo.hpp"
#include "rules/mechanics/titles.hpp"

namespace bastide {

Source source_of(SegmentKind kind) {
    switch (kind) {
        case SegmentKind::city: return Source::city;
        case SegmentKind::field: return Source::field;
        case SegmentKind::monastery: return Source::monastery;
        case SegmentKind::garden: return Source::garden;
        case SegmentKind::road:
        case SegmentKind::river: break;
    }
    return Source::road;
}

Set<Seat> pay_leaders(Ledger& ledger, FeatureId feature) {
    const State& state = ledger.state();
    const Tally counted = tally(state.board, feature);
    const Set<Seat> leaders = leaders_in(state, feature);
    Worth sum = worth(state.rules, counted, state.board.features().is_finished(feature));
    if (state.rules.solo) solo::withhold(state, feature, sum);
    ledger.open(source_of(counted.kind), feature);
    ledger.pay_each(leaders, sum);
    return leaders;
}

void pay_final(Ledger& ledger) {
    const State& state = ledger.state();
    ClaimedFeatures claimed;
    ClaimedFeatures fields;
    for (const PlacedFigure& figure : state.figures) {
        if (!is_follower(figure.kind)) continue;
        const FeatureId feature = state.board.feature_of(figure.node);
        (state.board.features().kind(feature) == SegmentKind::field ? fields : claimed).add_once(feature);
    }
    for (SegmentKind kind : {SegmentKind::road, SegmentKind::city, SegmentKind::monastery, SegmentKind::garden}) {
        for (FeatureId feature : claimed) {
            if (state.board.features().kind(feature) != kind) continue;
            pay_leaders(ledger, feature);
            if (state.fairy) fairy::pay_bonus(ledger, feature);
        }
    }
    if (state.rules.has(Expansion::traders_builders)) goods::pay_majorities(ledger);
    if (state.rules.has_titles()) titles::pay_holders(ledger);
    pay_farmers(ledger, fields);
    if (state.fairy)
        for (FeatureId field : fields) fairy::pay_bonus(ledger, field);
}

Scores scores_if_ended(const State& state) {
    if (state.turn.step == Step::over) return state.scores;
    Scores totals = state.scores;
    Ledger ledger(state, totals, nullptr, Occasion::game_ended);
    pay_final(ledger);
    return totals;
}

std::vector<Award> awards_if_ended(const State& state) {
    Scores totals{};
    Events events;
    Ledger ledger(state, totals, &events, Occasion::game_ended);
    pay_final(ledger);
    return std::move(events.awards);
}

}  // namespace bastide
