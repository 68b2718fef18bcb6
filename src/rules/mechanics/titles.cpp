#include "rules/mechanics/titles.hpp"

#include <algorithm>

namespace bastide::titles {

void claim(State& state, FeatureId finished, Events* events) {
    for (Title title : all_titles) {
        if (state.board.features().kind(finished) != kind_of(title)) continue;
        const int size = tally(state.board, finished).tiles;
        if (size <= state.titles[index(title)].size) continue;
        state.titles[index(title)] = {state.turn.owner, size};
        if (events != nullptr)
            events->titles.push_back(
                {state.turn.owner, title, size, state.board.spot_of(static_cast<NodeId>(finished))});
    }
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
