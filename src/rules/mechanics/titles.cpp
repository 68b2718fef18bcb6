#include "rules/mechanics/titles.hpp"

#include <algorithm>

namespace bastide::titles {

std::optional<Title> beaten_by(const State& state, SegmentKind kind, int size) {
    for (Title title : all_titles)
        if (kind == kind_of(title) && size > state.titles[index(title)].size) return title;
    return std::nullopt;
}

void claim(State& state, FeatureId finished, Events* events) {
    const Tally counted = tally(state.board, finished);
    const auto title = beaten_by(state, counted.kind, counted.tiles);
    if (!title) return;
    state.titles[index(*title)] = {state.turn.owner, counted.tiles};
    if (events != nullptr)
        events->titles.push_back(
            {state.turn.owner, *title, counted.tiles, state.board.spot_of(static_cast<NodeId>(finished))});
}

void pay_holders(Ledger& ledger) {
    const State& state = ledger.state();
    const Features& features = state.board.features();
    for (Title title : all_titles) {
        const std::optional<Seat> holder = state.titles[index(title)].holder;
        if (!holder) continue;
        ledger.open_title(title);
        int counted = 0;
        for (FeatureId feature : features.all(kind_of(title))) {
            if (!features.is_finished(feature)) continue;
            ledger.add_to_title(feature);
            ++counted;
        }
        if (title == Title::king && state.rules.has(Expansion::count)) {
            ledger.add_to_title(city_of_carcassonne);
            ++counted;
        }
        Worth sum;
        sum.add(title == Title::king ? Reason::cities : Reason::roads, counted, 1);
        ledger.pay(*holder, sum);
    }
}

void raise_sizes(State& state) {
    for (Title title : all_titles) {
        int& size = state.titles[index(title)].size;
        for (FeatureId feature : state.board.features().all(kind_of(title)))
            if (state.board.features().is_finished(feature)) size = std::max(size, tally(state.board, feature).tiles);
    }
}

}  // namespace bastide::titles
