#include "ai/evaluation/estimates.hpp"

#include <cmath>

#include "rules/figures.hpp"

namespace bastide::ai {
namespace {

constexpr float finishes_a_tile = 0.14F;  // cities, and about as many roads

float draws_to_come(const State& state) { return state.turn.at_end ? 0 : static_cast<float>(tiles_to_come(state)); }

// A title pays for what is yet to be finished too, but only if nobody beats its size. About half of all cities and
// roads pass two tiles, and two in three of those pass each further size.
void add_titles(const State& state, const Frontier& frontier, BySeat<float>& points) {
    for (Title title : all_titles) {
        const auto& [holder, size] = state.titles[index(title)];
        if (!holder) continue;
        const float to_come = finishes_a_tile * draws_to_come(state);
        const float kept = std::exp(-to_come * 0.5F * std::pow(0.67F, static_cast<float>(size - 2)));
        const auto so_far = static_cast<float>(frontier.finished(title));
        points[*holder] += kept * (so_far + to_come) - so_far;
    }
}

// The two share most of their gaps, so a lead of one tile counts for much.
void add_challenges(const State& state, const Prospects& prospects, BySeat<float>& points) {
    const auto is_heretic = [&](const PlacedFigure& one) { return state.board.segment_of(one.node).name.is_shrine; };
    if (std::ranges::none_of(state.figures, is_heretic)) return;  // far quicker to tell
    for (const std::array<Spot, 2>& pair : challenges(state)) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Prospect& own = *prospects.find(state.board.feature_at(pair[side]));
            const Prospect& other = *prospects.find(state.board.feature_at(pair[1 - side]));
            const float behind = static_cast<float>(own.gaps - other.gaps) + 3 * (other.fill - own.fill);
            const float lost = own.likely * other.close / (1 + std::exp(-behind));
            const Set<Seat> leaders = leaders_in(state, own.feature);
            for (std::size_t player = 0; player < state.players; ++player)
                if (leaders.has(seat(player))) points[player] -= lost;
        }
    }
}

using ByQuarter = std::array<float, all_quarters.size()>;

// The most that each player's followers in each quarter could win a share of, by the chance that it is scored.
BySeat<ByQuarter> best_shares(const State& state, const Prospects& prospects) {
    std::array<Scores, all_quarters.size()> ready{};
    for (Waiting one : state.waiting) ready[index(one.quarter)][one.owner] += strength_of(one.kind);

    BySeat<ByQuarter> best{};
    for (const Prospect& prospect : prospects.all()) {
        const std::optional<Quarter> quarter = quarter_for(prospect.kind);
        if (!quarter || ready[index(*quarter)] == Scores{}) continue;
        const float share = quarter == Quarter::market ? prospect.likely
                            : prospect.gaps > 0        ? prospect.finished * prospect.close / 2
                                                       : 0;
        if (share == 0) continue;
        const Scores strength =
            state.board.features().is_occupied(prospect.feature) ? strength_in(state, prospect.feature) : Scores{};
        const int to_match = std::max(1, std::ranges::max(strength));
        for (std::size_t player = 0; player < state.players; ++player)
            if (strength[player] < to_match && strength[player] + ready[index(*quarter)][player] >= to_match)
                best[player][index(*quarter)] = std::max(best[player][index(*quarter)], share);
    }
    return best;
}

// Apart from what is on the table, a follower expects less than the least that deploying can pay, so that it takes
// any points on offer. Each further one in a quarter expects half as much.
void add_waiting(const State& state, const Prospects& prospects, BySeat<float>& points) {
    constexpr ByQuarter unseen_share{3, 1.5F, 2.5F, 5};
    const float time = 1 - std::exp(-draws_to_come(state) / 15);  // for new features, and for the Count to move
    BySeat<ByQuarter> shares = best_shares(state, prospects);
    for (std::size_t player = 0; player < state.players; ++player)
        for (std::size_t quarter = 0; quarter < all_quarters.size(); ++quarter)
            shares[player][quarter] = std::max(shares[player][quarter], unseen_share[quarter] * time);

    for (Waiting one : state.waiting) {
        if (state.turn.at_end && (one.quarter != Quarter::market || state.done_deploying.has(one.owner))) continue;
        const float may_leave = one.quarter == state.count ? time / 2 : 1 - time / 4;
        float& share = shares[one.owner][index(one.quarter)];
        points[one.owner] += share * may_leave;
        share /= 2;
    }
}

}  // namespace

BySeat<float> estimates_for(const State& state, const Frontier& frontier, const Prospects& prospects) {
    BySeat<float> points{};
    add_titles(state, frontier, points);
    if (state.rules.has(Expansion::cult) && !state.turn.at_end) add_challenges(state, prospects, points);
    if (!state.waiting.empty()) add_waiting(state, prospects, points);
    return points;
}

}  // namespace bastide::ai
