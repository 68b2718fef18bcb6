#include "rules/mechanics/goods.hpp"

#include "rules/figures.hpp"

namespace bastide::goods {

void collect(State& state, FeatureId finished, Events* events) {
    if (state.board.features().kind(finished) != SegmentKind::city) return;
    const Goods found = tally(state.board, finished).goods;
    for (Good good : all_goods) {
        const std::uint8_t count = found[index(good)];
        state.goods[state.turn.owner][index(good)] += count;
        if (events != nullptr && count > 0)
            events->goods.push_back(
                {state.turn.owner, good, count, state.board.spot_of(static_cast<NodeId>(finished))});
    }
}

void pay_majorities(Ledger& ledger) {
    for (Good good : all_goods) {
        Scores held{};
        for (std::size_t player = 0; player < max_players; ++player)
            held[player] = ledger.state().goods[player][index(good)];
        const Set<Seat> leaders = leaders_of(held);
        if (leaders.empty()) continue;
        Worth sum;
        sum.add(Reason::most_goods, 1, majority_points);
        ledger.open_goods(good, held);
        ledger.pay_each(leaders, sum);
    }
}

}  // namespace bastide::goods
