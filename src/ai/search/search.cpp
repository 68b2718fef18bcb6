// The evaluation picks the candidates and gives each a first value. They then race: against the best reply to every
// tile that can come next, and after that along sampled lines of further draws, the same lines for all. Those that
// fall behind drop out, and the search ends early when one is left. The last tiles are worked out in full.
#include "ai/search/search.hpp"

#include <cmath>
#include <memory>
#include <numeric>

#include "ai/search/explorer.hpp"
#include "jobs/share_out.hpp"
#include "record/deal.hpp"
#include "rules/draw.hpp"

namespace bastide::ai {
namespace {

struct Candidate {
    Choice choice;
    std::unique_ptr<State> after;
    float first_lead = 0;
    std::array<Reply, design_count> replies{};
    float reply_change = 0;  // summed over the copies replied to
    float line_change = 0;   // from the reply on, summed over the lines
};

class Race {
public:
    Race(const State& state, const Budget& budget, const Tuning& tuning, const std::optional<Choice>& measure)
        : state_(state), tuning_(tuning), measure_(measure), meter_(budget), dice_(budget.seed) {
        for (unsigned thread = 0; thread < budget.threads; ++thread)
            explorers_.push_back(std::make_unique<Explorer>(state.turn.to_move, tuning, meter_));
    }

    std::vector<Ranked> run(DesignId drawn) {
        rank_by_evaluation(drawn);
        if (outsiders_.size() == 1 || (is_pending(state_) && !state_.turn.at_end)) return outsiders_;
        enter_candidates();
        const State& after = *racing_.front().after;
        to_come_ = static_cast<float>(tiles_to_come(after));
        point_ = explorers_[0]->worth_of_a_point(after);
        const bool is_ending = state_.turn.at_end || !can_draw(after) || to_come_ <= tuning_.tiles_solved;
        const auto goes_on = [](const Candidate& each) { return each.after->turn.step != Step::over; };
        if (std::ranges::any_of(racing_, goes_on)) race_replies(after.bag);
        if (is_ending) return solved(ranking());
        race_lines();
        return ranking();
    }

private:
    void rank_by_evaluation(DesignId drawn) {
        for (const Option& option : explorers_[0]->judge().options(state_, drawn))
            outsiders_.push_back({option.choice, -lead_of(state_, option.outlook, state_.turn.to_move)});
        if (measure_ && std::ranges::find(outsiders_, *measure_, &Ranked::choice) == outsiders_.end()) {
            State after = state_;  // the choice is a twin of one that is listed
            explorers_[0]->judge().play_through(after, *measure_);
            outsiders_.push_back({*measure_, -explorers_[0]->lead_in(after)});
        }
        sort_by_cost(outsiders_);
    }

    void enter_candidates() {
        std::vector<Ranked> rest;
        float last_cost = -1;
        for (const Ranked& option : outsiders_) {
            const bool is_twin = option.cost - last_cost < 1e-4F;
            last_cost = option.cost;
            const bool is_likely = !is_twin && static_cast<float>(racing_.size()) < tuning_.most_candidates &&
                                   option.cost < tuning_.entry_margin;
            if (!is_likely && option.choice != measure_) {
                (is_twin ? twins_ : rest).push_back(option);
                continue;
            }
            Candidate& entered = racing_.emplace_back(Candidate{option.choice, std::make_unique<State>(state_)});
            explorers_[0]->judge().play_through(*entered.after, option.choice);
            entered.first_lead = explorers_[0]->lead_in(*entered.after);
        }
        outsiders_ = std::move(rest);
    }

    // The bag is a copy, since the candidate that it came from may drop out.
    void race_replies(const Bag bag) {
        for (DesignId design : all_designs) bag_.insert(bag_.end(), bag.count(design), design);
        std::vector<DesignId> waiting(bag.drawable().begin(), bag.drawable().end());
        drawable_ = static_cast<float>(waiting.size());
        shuffle(waiting);
        while (!waiting.empty() && racing_.size() > 1 && used() < tuning_.share_for_replies) {
            std::vector<DesignId> batch;
            while (!waiting.empty() && batch.size() < batch_size()) {
                batch.push_back(waiting.back());
                std::erase(waiting, batch.back());
            }
            const auto replies =
                for_all<Reply>(batch.size(), [&](Explorer& explorer, const Candidate& candidate, std::size_t at) {
                    return explorer.reply(*candidate.after, batch[at]);
                });
            if (replies.empty()) return;
            for (std::size_t at = 0; at < batch.size(); ++at) {
                const auto copies = static_cast<float>(bag.count(batch[at]));
                for (std::size_t number = 0; number < racing_.size(); ++number) {
                    Candidate& candidate = racing_[number];
                    const Reply& reply = candidate.replies[index(batch[at])] = replies[at * racing_.size() + number];
                    candidate.reply_change += copies * (reply.lead - candidate.first_lead);
                }
                replied_.set(index(batch[at]));
                copies_replied_ += copies;
            }
            thin_out();
        }
    }

    void race_lines() {
        while (replied_.any() && racing_.size() > 1 && used() < 1) {
            std::vector<std::vector<DesignId>> batch(std::max<std::size_t>(1, batch_size() / 2));
            std::ranges::generate(batch, [&] { return next_line(); });
            const int turns = line_length();
            const auto changes =
                for_all<float>(batch.size(), [&](Explorer& explorer, const Candidate& candidate, std::size_t at) {
                    const Reply& reply = candidate.replies[index(batch[at].front())];
                    const auto lead =
                        explorer.follow(*candidate.after, reply.choice, std::span(batch[at]).subspan(1), turns);
                    return lead ? std::optional(*lead - reply.lead) : std::nullopt;
                });
            if (changes.empty()) return;
            for (std::size_t task = 0; task < changes.size(); ++task)
                racing_[task % racing_.size()].line_change += changes[task];
            lines_ += static_cast<float>(batch.size());
            thin_out();
        }
    }

    // One shuffle of the bag is begun at each of its tiles in turn, so that every tile comes equally often at every
    // depth, and most of the luck cancels out.
    std::vector<DesignId> next_line() {
        do {
            if (rotations_++ % bag_.size() == 0) shuffle(bag_);
            std::ranges::rotate(bag_, bag_.begin() + 1);
        } while (!replied_[index(bag_.front())]);
        return bag_;
    }

    // Turns after the reply: at least round to the player's own next one, and more as the search goes on.
    int line_length() const {
        if (to_come_ <= tuning_.tiles_played_out) return 2 * static_cast<int>(tuning_.tiles_played_out);
        const float shortest = std::max(tuning_.shortest_line, static_cast<float>(state_.players - 1));
        return static_cast<int>(
            std::max(shortest, std::min(shortest + lines_ / tuning_.lines_a_turn, tuning_.longest_line)));
    }

    // Each correction to the first lead is trusted as far as its samples go.
    float estimate(const Candidate& candidate) const {
        const float unsampled = tuning_.reply_prior * (1 - copies_replied_ / drawable_);
        return candidate.first_lead + tuning_.trust * candidate.reply_change / (copies_replied_ + unsampled) +
               tuning_.trust * candidate.line_change / (lines_ + tuning_.line_prior);
    }

    void thin_out() {
        std::ranges::stable_sort(racing_, std::greater{}, [&](const Candidate& each) { return estimate(each); });
        const float reply_doubt = tuning_.reply_doubt * std::sqrt((1 - copies_replied_ / drawable_) / copies_replied_);
        const float depth_doubt = (to_come_ <= tuning_.tiles_played_out ? tuning_.ending_doubt : tuning_.line_doubt) *
                                  std::sqrt(tuning_.line_prior / (lines_ + tuning_.line_prior));
        const float margin = point_ * (tuning_.least_doubt + reply_doubt + depth_doubt);
        const auto room = std::max(2L, std::lround(tuning_.most_candidates * std::exp2(-tuning_.halvings * used())));
        const float best = estimate(racing_.front());
        for (auto place = std::ssize(racing_) - 1; place > 0; --place) {
            const Candidate& candidate = racing_[place];
            const float behind = best - estimate(candidate);
            if ((behind < margin && place < room) || candidate.choice == measure_) continue;
            dropped_.push_back({candidate.choice, behind});
            racing_.erase(racing_.begin() + place);
        }
    }

    std::vector<Ranked> ranking() const {
        std::vector<Ranked> ranked;
        ranked.reserve(racing_.size() + dropped_.size() + outsiders_.size());
        for (const Candidate& candidate : racing_) ranked.push_back({candidate.choice, -estimate(candidate)});
        sort_by_cost(ranked);
        ranked.insert(ranked.end(), dropped_.begin(), dropped_.end());
        sort_by_cost(ranked);
        ranked.insert(ranked.end(), outsiders_.begin(), outsiders_.end());
        return ranked;
    }

    // Works through the choices in order while the budget lasts. Those that it does not reach stay behind the rest.
    std::vector<Ranked> solved(const std::vector<Ranked>& ranked) {
        std::vector<Ranked> waiting = ranked;
        waiting.insert(waiting.end(), twins_.begin(), twins_.end());
        std::ranges::stable_partition(waiting, [&](const Ranked& each) {
            return each.choice == ranked.front().choice || each.choice == measure_;
        });
        std::vector<std::optional<float>> leads(waiting.size());
        for (std::size_t first = 0; first < waiting.size() && used() < 1; first += explorers_.size()) {
            jobs::share_out(std::min(explorers_.size(), waiting.size() - first), explorers_.size(),
                            [&](std::size_t, std::size_t task) {
                                leads[first + task] = explorers_[task]->solve(state_, waiting[first + task].choice);
                            });
        }
        std::vector<Ranked> exact;
        for (std::size_t at = 0; at < waiting.size() && leads[at]; ++at)
            exact.push_back({waiting[at].choice, -*leads[at]});
        if (exact.size() < 2) return ranked;
        sort_by_cost(exact);
        exact.insert(exact.end(), waiting.begin() + std::ssize(exact), waiting.end());
        return exact;
    }

    // The results of `count` tasks for every candidate, task by task; or none at all, if time ran out.
    template <class Found, class Work>
    std::vector<Found> for_all(std::size_t count, Work work) {
        std::vector<Found> results(count * racing_.size());
        std::atomic<bool> complete = true;
        // Each explorer has its own share of them, since what it recalls of earlier tasks bears on its answers.
        jobs::share_out(explorers_.size(), explorers_.size(), [&](std::size_t, std::size_t explorer) {
            const std::size_t end = (explorer + 1) * results.size() / explorers_.size();
            for (std::size_t task = explorer * results.size() / explorers_.size(); task < end && complete; ++task) {
                if (const auto found =
                        work(*explorers_[explorer], racing_[task % racing_.size()], task / racing_.size()))
                    results[task] = *found;
                else
                    complete = false;
            }
        });
        return complete ? results : std::vector<Found>{};
    }

    // Enough tasks to be worth starting threads for, and few enough to lose little when time runs out.
    std::size_t batch_size() const { return (8 * (explorers_.size() + 1) + racing_.size() - 1) / racing_.size(); }

    double used() const {
        return meter_.used(std::transform_reduce(explorers_.begin(), explorers_.end(), std::size_t{0}, std::plus{},
                                                 [](const auto& explorer) { return explorer->turns_imagined(); }));
    }

    void shuffle(std::vector<DesignId>& tiles) {
        for (std::size_t left = tiles.size(); left > 1; --left) std::swap(tiles[left - 1], tiles[dice_.below(left)]);
    }

    // Puts the cheapest first, and counts costs from it.
    static void sort_by_cost(std::vector<Ranked>& ranked) {
        std::ranges::stable_sort(ranked, {}, &Ranked::cost);
        const float least = ranked.front().cost;
        for (Ranked& each : ranked) each.cost -= least;
    }

    const State& state_;
    const Tuning& tuning_;
    std::optional<Choice> measure_;
    Meter meter_;
    Dice dice_;
    std::vector<std::unique_ptr<Explorer>> explorers_;
    std::vector<Candidate> racing_;
    std::vector<Ranked> dropped_;
    std::vector<Ranked> outsiders_;  // never in the race
    std::vector<Ranked> twins_;      // valued just as a better-placed choice is
    std::vector<DesignId> bag_;
    float to_come_ = 0;  // tiles, after this turn
    float point_ = 1;    // what one adds to an estimate
    std::size_t rotations_ = 0;
    std::bitset<design_count> replied_;
    float drawable_ = 1;  // copies that can come next
    float copies_replied_ = 0;
    float lines_ = 0;
};

}  // namespace

std::vector<Ranked> search(const State& state, DesignId drawn, const Budget& budget, const Tuning& tuning,
                           const std::optional<Choice>& measure) {
    Budget capped = budget;
    capped.simulations = std::min(budget.simulations.value_or(SIZE_MAX), static_cast<std::size_t>(tuning.turns));
    return Race(state, capped, tuning, measure).run(drawn);
}

}  // namespace bastide::ai
