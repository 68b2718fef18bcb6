#include "ai/advice/count_grounds.hpp"

#include "ai/advice/prize_grounds.hpp"
#include "rules/figures.hpp"

namespace bastide::ai {
namespace {

int waiting_in(const State& state, Seat owner, Quarter quarter) {
    return static_cast<int>(std::ranges::count_if(
        state.waiting, [&](Waiting one) { return one.owner == owner && one.quarter == quarter; }));
}

// What the follower wins its owner and takes from the others, if no one deploys after it.
std::vector<Ground> points_moved_by(const State& state, Move deploy) {
    const Scores before = scores_if_ended(state);
    const Scores after = scores_if_ended(before_scoring(state, {deploy}));
    std::vector<Ground> grounds;
    for (std::size_t player = 0; player < state.players; ++player) {
        const int change = after[player] - before[player];
        if (seat(player) == state.turn.to_move && change > 0)
            grounds.push_back({.kind = Ground::Kind::deploy_wins, .points = change});
        if (seat(player) != state.turn.to_move && change < 0)
            grounds.push_back({.kind = Ground::Kind::deploy_denies, .rivals = {seat(player)}, .points = -change});
    }
    return grounds;
}

std::vector<Ground> grounds_for_waiting(const State& state) {
    std::vector<Ground> grounds;
    const auto is_idle = [&](Move move) { return move == Move::pass() || points_moved_by(state, move).empty(); };
    if (std::ranges::all_of(moves_open(state), is_idle)) grounds.push_back({Ground::Kind::deploy_is_idle});
    const auto waiting = static_cast<int>(std::ranges::count(state.waiting, state.turn.to_move, &Waiting::owner));
    grounds.push_back({.kind = Ground::Kind::keeps_waiting, .count = waiting});
    return grounds;
}

}  // namespace

std::vector<Ground> grounds_for_deploying(const State& state, Move move) {
    if (move == Move::pass()) return grounds_for_waiting(state);
    const Seat player = state.turn.to_move;
    const State deployed = before_scoring(state, {move});
    const Feature feature = survey(deployed, state.board.feature_at(*spot_of(state, move)));

    std::vector<Ground> grounds = points_moved_by(state, move);
    Scores others = feature.strength;
    others[player] = 0;
    grounds.push_back(
        {.kind = Ground::Kind::strength, .count = feature.strength[player], .earlier = std::ranges::max(others)});
    if (state.turn.at_end) return grounds;
    grounds.push_back({.kind = Ground::Kind::comes_home, .count = 1});
    if (feature.figures.size() == 1)
        for (const Homecoming& home : sequel_of(state, {move}).events.homecomings)
            if (home.cause == Homecoming::Cause::challenge && home.figure.spot == feature.rival)
                grounds.push_back(ground_of_loser(home.figure, player));
    return grounds;
}

std::vector<Ground> grounds_for_sending(const State& state, Move move) {
    if (move == Move::pass())
        return {{.kind = Ground::Kind::keeps_followers, .count = state.meeples_in_hand(state.turn.to_move)}};
    std::vector<Ground> grounds;
    for (SegmentKind kind : {SegmentKind::city, SegmentKind::road, SegmentKind::monastery, SegmentKind::field}) {
        const bool serves_shrines = kind == SegmentKind::monastery && state.rules.has(Expansion::cult);
        if (quarter_for(kind) == move.quarter)
            grounds.push_back({.kind = Ground::Kind::sends, .feature = kind, .is_shrine = serves_shrines});
    }
    if (move.quarter == state.count) grounds.push_back({Ground::Kind::meets_count});
    return grounds;
}

std::vector<Ground> grounds_for_count(const State& state, Move move) {
    using enum Ground::Kind;
    const Quarter quarter = move == Move::pass() ? state.count : move.quarter;
    std::vector<Ground> grounds;
    for (std::size_t number = 0; number < state.players; ++number) {
        const Seat owner = seat(number);
        const auto tell = [&](Ground::Kind of_own, Ground::Kind of_rivals, int followers) {
            if (followers == 0) return;
            if (owner == state.turn.to_move)
                grounds.push_back({.kind = of_own, .count = followers});
            else
                grounds.push_back({.kind = of_rivals, .rivals = {owner}, .count = followers});
        };
        tell(count_holds_own, count_holds, waiting_in(state, owner, quarter));
        if (quarter != state.count) tell(count_frees_own, count_frees, waiting_in(state, owner, state.count));
    }
    if (std::ranges::count(grounds, count_holds, &Ground::kind) == 0) grounds.push_back({count_is_idle});
    return grounds;
}

Scores strength_if_deployed(const State& unscored, const Sequel& sequel, FeatureId feature) {
    Scores strength = strength_in(unscored, feature);
    for (Waiting one : unscored.waiting) {
        const auto takes_it = [&](const Sequel::Offer& offer) {
            return offer.player == one.owner && offer.feature == feature && offer.move.figure == one.kind &&
                   offer.move.quarter == one.quarter;
        };
        if (std::ranges::any_of(sequel.offers, takes_it)) strength[one.owner] += strength_of(one.kind);
    }
    return strength;
}

}  // namespace bastide::ai
