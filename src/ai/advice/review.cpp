#include "ai/advice/review.hpp"

#include <memory>
#include <mutex>

#include "ai/advice/weighing.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/puzzles/idea.hpp"
#include "ai/search/search.hpp"
#include "jobs/share_out.hpp"
#include "record/credit.hpp"
#include "record/outcome.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

constexpr float least_slip = 1.5F;  // a smaller cost is within the search's own doubt
constexpr float least_question = 3;

struct Decision {
    std::size_t moment = 0;
    std::size_t tile = 0;
    Choice played;
    Choice best;
    float cost = 0;
    float luck = 0;
};

// By account. A tile that still awaits its figure move is left out.
BySeat<std::vector<Decision>> decisions_of(const Game& game) {
    const std::vector<Move>& moves = game.record().moves;
    BySeat<std::vector<Decision>> all;
    std::size_t tiles = 0;
    for (std::size_t moment = 0; moment < moves.size(); ++moment) {
        std::vector<Decision>& decisions = all[game.rules().solo ? seat(0) : game.state(moment).turn.to_move];
        if (is_pending(game.state(moment))) decisions.push_back({moment, tiles, {moves[moment]}});
        if (moves[moment].kind == MoveKind::place && moment + 1 < moves.size())
            decisions.push_back({moment, ++tiles, {moves[moment], moves[moment + 1]}});
    }
    return all;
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

void enter(Review::Account& account, const Decision& decision) {
    account.luck += decision.luck;
    account.cost += decision.cost;
    ++account.decisions;
    if (decision.cost < least_slip) ++account.sound;
    account.losses.push_back({decision.tile, decision.cost});
}

Review::Slip slip_of(const Decision& decision, const State& state) {
    const std::optional<Idea> idea = idea_of(state, decision.best, decision.played);
    return {decision.moment,
            decision.tile,
            decision.cost,
            {decision.played, grounds_for(state, decision.played)},
            {decision.best, idea ? idea->grounds : grounds_for(state, decision.best)},
            idea ? std::optional(idea->theme) : std::nullopt};
}

// The search picks the best of many estimates, which flatters it; so the two are weighed again, with other dice.
bool is_clear(const Game& game, const Review::Slip& slip, Budget budget) {
    if (!slip.played.choice.then || slip.cost < least_question || computer_decided(game, slip.moment)) return false;
    budget.seed = ~(budget.seed + slip.moment);
    budget.simulations = longer_look * budget.simulations.value_or(review_simulations);
    const Shortfall found =
        shortfalls(game.state(slip.moment), slip.better.choice, {&slip.played.choice, 1}, budget)[0];
    return found.cost >= least_question && found.cost - 2 * found.doubt >= least_slip;
}

// A spot in each finished city beside the field that the better move claims, if it claims one.
std::vector<Spot> cities_farmed(const Game& game, const Review::Slip& slip) {
    const Move figure = slip.better.choice.moves().back();
    if (figure.kind != MoveKind::figure || figure.segment.kind != SegmentKind::field) return {};
    const State table = before_scoring(game.state(slip.moment), slip.better.choice);
    const Feature field = survey(table, table.board.feature_of(table.figures.back().node));
    const Board& before = game.state(slip.moment).board;
    std::vector<Spot> spots;
    for (const Feature::City& city : field.cities) {
        const auto old =
            std::ranges::find_if(city.segments, [&](Spot spot) { return before.at(spot.cell) != nullptr; });
        if (city.finished && old != city.segments.end()) spots.push_back(*old);
    }
    return spots;
}

// Two fields on either side of the same cities are one chance, since a farmer in either answers both questions.
bool farm_same_cities(const Game& game, const Review::Slip& one, const Review::Slip& other) {
    const Board& later = game.state(std::max(one.moment, other.moment)).board;
    const std::vector<Spot> ones = cities_farmed(game, one);
    const std::vector<Spot> others = cities_farmed(game, other);
    const auto shared = std::ranges::count_if(ones, [&](Spot city) {
        return std::ranges::any_of(others, [&](Spot spot) { return later.feature_at(spot) == later.feature_at(city); });
    });
    return 2 * shared > std::min(std::ssize(ones), std::ssize(others));
}

// A rich field that nobody notices is missed turn after turn, and is one thing to learn.
bool is_same_chance(const Game& game, const Review::Slip& one, const Review::Slip& other) {
    if (farm_same_cities(game, one, other)) return true;
    // Near the end the same deed goes under another theme.
    const Ground& deed = one.better.grounds.front();
    const Ground& others_deed = other.better.grounds.front();
    if (one.theme != other.theme && (deed.kind != others_deed.kind || deed.feature != others_deed.feature))
        return false;
    if (one.better.choice.move.cell == other.better.choice.move.cell) return true;
    const Board& later = game.state(std::max(one.moment, other.moment)).board;
    const auto feature_of = [&](const Review::Slip& slip) -> std::optional<FeatureId> {
        const std::optional<Idea> idea = idea_of(game.state(slip.moment), slip.better.choice, slip.played.choice);
        return idea && idea->feature ? std::optional(later.feature_at(*idea->feature)) : std::nullopt;
    };
    const std::optional<FeatureId> feature = feature_of(one);
    return feature && feature == feature_of(other);
}

// Summed anew, so that the order in which the threads finished leaves no trace.
Review::Account account_of(const Game& game, std::vector<Decision> decisions, const Budget& budget) {
    Review::Account account{.is_complete = true};
    std::vector<Review::Slip>& slips = account.slips;
    std::ranges::stable_sort(decisions, std::greater{}, &Decision::cost);
    for (const Decision& decision : decisions) {
        enter(account, decision);
        if (decision.cost >= least_slip && slips.size() < most_slips)
            slips.push_back(slip_of(decision, game.state(decision.moment)));
    }
    jobs::share_out(slips.size(), budget.threads, [&](std::size_t, std::size_t number) {
        slips[number].is_question = is_clear(game, slips[number], budget);
    });
    for (auto slip = slips.begin(); slip != slips.end(); ++slip)
        slip->is_question = slip->is_question && std::none_of(slips.begin(), slip, [&](const Review::Slip& costlier) {
                                return costlier.is_question && is_same_chance(game, costlier, *slip);
                            });
    return account;
}

// Whoever lost is the likeliest to be waiting.
std::vector<Seat> people_first(const Game& game) {
    std::vector<Seat> seats(game.players().size());
    for (std::size_t number = 0; number < seats.size(); ++number) seats[number] = seat(number);
    const Set<Seat> winners = outcome_of(game).winners;
    std::ranges::stable_partition(seats, [&](Seat each) { return !winners.has(each); });
    std::ranges::stable_partition(seats, [&](Seat each) { return credit_for(game, each).person > 0; });
    return seats;
}

}  // namespace

std::optional<Review> review(const Game& game, const Budget& budget, const ReviewWatcher& watcher) {
    BySeat<std::vector<Decision>> all = decisions_of(game);
    std::size_t total = 0;
    for (const std::vector<Decision>& decisions : all) total += decisions.size();
    Review found{standings_of(game)};
    std::mutex reporting;
    std::size_t done = 0;
    for (Seat player : people_first(game)) {
        std::vector<Decision>& decisions = all[player];
        jobs::share_out(decisions.size(), budget.threads, [&](std::size_t, std::size_t number) {
            if (budget.stop.stop_requested()) return;
            weigh(decisions[number], game.state(decisions[number].moment), budget);
            const std::scoped_lock lock(reporting);
            enter(found.accounts[player], decisions[number]);
            if (watcher) watcher(found, ++done, total);
        });
        if (budget.stop.stop_requested()) return std::nullopt;
        found.accounts[player] = account_of(game, std::move(decisions), budget);
    }
    return budget.stop.stop_requested() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace bastide::ai
