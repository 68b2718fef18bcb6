#include "ai/evaluation/solo_forecast.hpp"

#include <cmath>

#include "rules/farmers.hpp"
#include "rules/figures.hpp"

namespace bastide::ai {
namespace {

constexpr float points_a_turn = 3;     // more than a turn brings, since each also keeps the game going
constexpr float paid_if_last = 0.85F;  // the chance that a feature pays when it is finished
constexpr float paid_if_ahead = 0.7F;

// The chance that a seat with so many meeples to hand runs out before more come home, and so ends the game.
float risk_with(float meeples) { return 0.9F * std::exp(-0.7F * meeples); }

// Near the mean while there is time to even the totals out, and the lowest once there is none.
float lowest_in_the_end(const BySeat<float>& totals, float rounds) {
    const std::span seats(totals.data(), solo_seats);
    const float lowest = std::ranges::min(seats);
    const float slack = 0.1F + rounds / 2;
    float weight = 0;
    for (float total : seats) weight += std::exp((lowest - total) / slack);
    return lowest - slack * std::log(weight / solo_seats);
}

}  // namespace

float solo_forecast(const State& state, const Prospects& prospects) {
    BySeat<float> totals{};
    BySeat<float> meeples{};
    for (std::size_t at = 0; at < solo_seats; ++at) {
        totals[at] = static_cast<float>(state.scores[at]);
        meeples[at] = static_cast<float>(state.meeples_in_hand(seat(at)));
    }

    const Set<Seat> last = last_seats(state.scores);
    ClaimedFeatures held;
    for (const PlacedFigure& figure : state.figures) {
        const Prospect* way = prospects.find(state.board.feature_of(figure.node));
        if (way == nullptr) continue;  // a position may hold a follower in a finished feature
        meeples[figure.owner] += 0.6F * way->next + 0.3F * way->soon + 0.05F * way->close;  // on its way home
        if (!held.add_once(way->feature)) continue;
        const Set<Seat> leaders = leaders_in(state, way->feature);
        for (std::size_t at = 0; at < solo_seats; ++at) {
            if (!leaders.has(seat(at))) continue;
            const float paid = last.has(seat(at)) ? paid_if_last : paid_if_ahead;
            totals[at] += way->likely * std::lerp(1.F, paid, way->close);
        }
    }

    const float rounds = state.turn.is_last ? 0 : static_cast<float>(tiles_to_come(state)) / solo_seats;
    float goes_on = 1;
    for (std::size_t at = 0; at < solo_seats; ++at) goes_on *= 1 - risk_with(meeples[at]) * std::min(1.F, rounds / 3);
    return lowest_in_the_end(totals, rounds) + points_a_turn * rounds * goes_on;
}

}  // namespace bastide::ai
