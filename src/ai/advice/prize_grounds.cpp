#include "ai/advice/prize_grounds.hpp"

#include "rules/figures.hpp"

namespace bastide::ai {

Ground ground_of_loser(Figure loser, Seat player) {
    if (loser.owner == player) return {Ground::Kind::loses_challenge};
    return {.kind = Ground::Kind::wins_challenge, .rivals = {loser.owner}};
}

std::vector<Ground> grounds_of_challenges(const State& before, const State& after, Seat player) {
    const auto lacks = [](const State& state, Spot spot) {
        return state.board.features().open(state.board.feature_at(spot));
    };
    const auto leaders = [&](Spot spot) { return leaders_in(after, after.board.feature_at(spot)); };
    std::vector<Ground> grounds;
    if (!will_draw(after)) return grounds;
    for (const std::array<Spot, 2>& pair : challenges(after)) {
        const bool is_new = std::ranges::count(challenges(before), pair) == 0;
        const bool holds_shrine = leaders(pair[0]).has(player);
        const Spot own = pair[holds_shrine ? 0 : 1];
        const Spot other = pair[holds_shrine ? 1 : 0];
        if (!leaders(own).has(player)) continue;
        if (leaders(other).has(player)) {
            if (is_new) grounds.push_back({Ground::Kind::challenges_own});
            continue;
        }
        const int lead = lacks(after, other) - lacks(after, own);
        const int gain = is_new ? lead : lead - (lacks(before, other) - lacks(before, own));
        if (!is_new && gain == 0) continue;
        grounds.push_back({gain >= 0 ? Ground::Kind::challenges : Ground::Kind::risks_challenge, SegmentKind::monastery,
                           leaders(other), 0, lacks(after, own), lacks(after, other), !holds_shrine});
    }
    return grounds;
}

std::vector<Ground> grounds_of_titles(const State& before, const Sequel& sequel) {
    std::vector<Ground> grounds;
    for (Title title : all_titles) {
        const TitleHolder was = before.titles[index(title)];
        const TitleHolder is = sequel.state.titles[index(title)];
        if (is == was) continue;
        Ground ground{is.holder == was.holder ? Ground::Kind::keeps_title : Ground::Kind::takes_title, kind_of(title)};
        ground.count = is.size;
        const bool is_over = sequel.state.turn.step == Step::over;
        for (const Award& award : is_over ? sequel.events.awards : awards_if_ended(sequel.state))
            if (award.source == Source::title && award.title == title) ground.points = award.payments[0].sum.total();
        grounds.push_back(ground);
    }
    return grounds;
}

}  // namespace bastide::ai
