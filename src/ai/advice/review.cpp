#include "ai/advice/review.hpp"

#include <memory>
#include <mutex>

#include "ai/evaluation/judge.hpp"
#include "ai/search/search.hpp"
#include "jobs/share_out.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

constexpr float least_slip = 1.5F;  // a smaller cost is within the search's own doubt
constexpr std::size_t most_slips = 5;

struct Decision {
    std::size_t moment = 0;
    std::size_t tile = 0;
    Choice played;
    Choice best;
    float cost = 0;
    float luck = 0;
};

// A tile that still awaits its figure move is left out.
std::vector<Decision> decisions_of(const Game& game) {
    const std::vector<Move>& moves = game.record().moves;
    std::vector<Decision> decisions;
    std::size_t tiles = 0;
    for (std::size_t moment = 0; moment < moves.size(); ++moment) {
        if (is_pending(game.state(moment))) decisions.push_back({moment, tiles, {moves[moment]}});
        if (moves[moment].kind == MoveKind::place && moment + 1 < moves.size())
            decisions.push_back({moment, ++tiles, {moves[moment], moves[moment + 1]}});
    }
    return decisions;
}

std::vector<Scores> standings_of(const Game& game, const std::vector<Decision>& decisions) {
    std::vector<Scores> standings{scores_if_ended(game.state(0))};
    for (const Decision& decision : decisions) {
        standings.resize(decision.tile + 1);
        standings.back() = scores_if_ended(game.state(decision.moment + (decision.played.then ? 2 : 1)));
    }
    return standings;
}

float luck_of(const State& state, DesignId drawn, const std::stop_token& stop) {
    const auto judge = std::make_unique<Judge>();
    const std::span<const DesignId> bag = state.bag.drawable();
    float luck = 0;
    for (std::size_t copy = 0; copy < bag.size() && !stop.stop_requested(); copy += state.bag.count(bag[copy])) {
        const float lead = lead_of(state, judge->best(state, bag[copy]).outlook, state.turn.to_move);
        luck -= lead * static_cast<float>(state.bag.count(bag[copy])) / static_cast<float>(bag.size());
        if (bag[copy] == drawn) luck += lead;
    }
    return luck;
}

void weigh(Decision& decision, const State& state, Budget budget) {
    budget.threads = 1;
    budget.seed += decision.moment;
    const DesignId drawn = decision.played.move.tile;
    const std::vector<Ranked> ranked = search(state, drawn, budget, {.win_bonus = 0}, decision.played);
    decision.best = ranked.front().choice;
    decision.cost = std::ranges::find(ranked, decision.played, &Ranked::choice)->cost;
    if (decision.played.then) decision.luck = luck_of(state, drawn, budget.stop);
}

void enter(Review::Account& account, const Decision& decision, const State& state) {
    account.luck += decision.luck;
    account.cost += decision.cost;
    ++account.decisions;
    if (decision.cost < least_slip)
        ++account.sound;
    else if (account.slips.size() < most_slips)
        account.slips.push_back({decision.moment,
                                 decision.tile,
                                 decision.cost,
                                 {decision.played, grounds_for(state, decision.played)},
                                 {decision.best, grounds_for(state, decision.best)}});
}

}  // namespace

std::optional<Review> review(const Game& game, const Budget& budget, const Progress& progress) {
    std::vector<Decision> decisions = decisions_of(game);
    std::mutex reporting;
    std::size_t done = 0;
    jobs::share_out(decisions.size(), budget.threads, [&](std::size_t, std::size_t number) {
        if (budget.stop.stop_requested()) return;
        weigh(decisions[number], game.state(decisions[number].moment), budget);
        const std::scoped_lock lock(reporting);
        if (progress) progress(++done, decisions.size());
    });
    if (budget.stop.stop_requested()) return std::nullopt;

    Review found{standings_of(game, decisions)};
    std::ranges::stable_sort(decisions, std::greater{}, &Decision::cost);
    for (const Decision& decision : decisions) {
        const State& state = game.state(decision.moment);
        enter(found.accounts[state.rules.solo ? seat(0) : state.turn.to_move], decision, state);
    }
    return found;
}

std::optional<Seat> sole_leader(const Scores& scores, std::size_t players) {
    const Set<Seat> leaders = winners_of(scores, players);
    for (std::size_t player = 0; player < players; ++player)
        if (leaders == Set{seat(player)}) return seat(player);
    return std::nullopt;
}

}  // namespace bastide::ai
