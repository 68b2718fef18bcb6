#include "weighing.hpp"

#include <cmath>
#include <numeric>

#include "ai/search/explorer.hpp"
#include "record/deal.hpp"
#include "sieve.hpp"

namespace bastide::mine {
namespace {

constexpr int lines_a_round = 16;
constexpr float sureness = 3;  // standard errors

struct Runner {
    ai::Choice choice;
    std::unique_ptr<State> after;
    std::array<ai::Reply, design_count> replies{};
    float replied = 0;           // the lead to expect after the reply
    std::vector<float> changes;  // from the reply on, for each line
    bool is_running = true;

    float lead() const { return replied + std::reduce(changes.begin(), changes.end()) / changes.size(); }
};

struct Deficit {
    float mean = 0;
    float error = 0;
};

// Over the lines that both have been along, so that the luck of the draws cancels out.
Deficit deficit_of(const Runner& runner, const Runner& best) {
    const std::size_t shared = std::min(runner.changes.size(), best.changes.size());
    float sum = 0;
    float squares = 0;
    for (std::size_t line = 0; line < shared; ++line) {
        const float behind = best.changes[line] - runner.changes[line];
        sum += behind;
        squares += behind * behind;
    }
    const auto lines = static_cast<float>(shared);
    const float variance = std::max(0.F, squares - sum * sum / lines) / (lines - 1);
    return {best.replied - runner.replied + sum / lines, std::sqrt(variance / lines)};
}

class Weighing {
public:
    Weighing(const State& state, DesignId drawn, const Effort& effort, std::uint64_t seed)
        : effort_(effort), explorer_(state.turn.to_move, tuning_, meter_), dice_(seed) {
        for (const ai::Option& option : explorer_.judge().options(state, drawn))
            runners_.push_back({option.choice, std::make_unique<State>(state)});
        for (Runner& runner : runners_) meet_replies(runner);
        const std::span<const DesignId> bag = runners_.front().after->bag.drawable();
        bag_.assign(bag.begin(), bag.end());
    }

    std::vector<ai::Ranked> ranked() {
        for (int lines = lines_a_round; lines <= effort_.most_lines; lines += lines_a_round) {
            for (int line = 0; line < lines_a_round; ++line) follow_a_line();
            if (lines >= effort_.least_lines) leave_off_the_beaten();
        }
        const Runner& best = leader();
        std::vector<ai::Ranked> all;
        all.reserve(runners_.size());
        for (const Runner& runner : runners_) all.push_back({runner.choice, deficit_of(runner, best).mean});
        std::ranges::stable_sort(all, {}, &ai::Ranked::cost);
        return all;
    }

private:
    void meet_replies(Runner& runner) {
        ai::play(*runner.after, runner.choice);
        const Bag& bag = runner.after->bag;
        for (DesignId design : all_designs) {
            if (bag.count(design) == 0) continue;
            const ai::Reply& reply = runner.replies[index(design)] = explorer_.reply(*runner.after, design).value();
            runner.replied += reply.lead * static_cast<float>(bag.count(design)) / static_cast<float>(bag.size());
        }
    }

    // One shuffle is begun at each of its tiles in turn, so that every tile comes equally often at every depth.
    void follow_a_line() {
        if (lines_++ % bag_.size() == 0)
            for (std::size_t left = bag_.size(); left > 1; --left) std::swap(bag_[left - 1], bag_[dice_.below(left)]);
        std::ranges::rotate(bag_, bag_.begin() + 1);
        for (Runner& runner : runners_) {
            if (!runner.is_running) continue;
            const ai::Reply& reply = runner.replies[index(bag_.front())];
            const auto lead = explorer_.follow(*runner.after, reply.choice, std::span(bag_).subspan(1), effort_.turns);
            runner.changes.push_back(lead.value() - reply.lead);
        }
    }

    const Runner& leader() const {
        return *std::ranges::max_element(runners_, {},
                                         [](const Runner& each) { return std::pair(each.is_running, each.lead()); });
    }

    void leave_off_the_beaten() {
        const Runner& best = leader();
        float runner_up = std::numeric_limits<float>::max();
        for (const Runner& runner : runners_)
            if (const float behind = deficit_of(runner, best).mean; behind > 2 * final_margins.as_good)
                runner_up = std::min(runner_up, behind);
        for (Runner& runner : runners_) {
            const auto [behind, error] = deficit_of(runner, best);
            const bool is_refused = behind - sureness * error > final_margins.as_good + final_margins.clear;
            if (is_refused && behind - error > runner_up) runner.is_running = false;
        }
    }

    Effort effort_;
    ai::Tuning tuning_{.caution = mining_caution, .win_bonus = 0};
    ai::Meter meter_{{.simulations = SIZE_MAX}};
    ai::Explorer explorer_;
    Dice dice_;
    std::vector<Runner> runners_;
    std::vector<DesignId> bag_;
    std::size_t lines_ = 0;
};

}  // namespace

std::vector<ai::Ranked> weigh_all(const State& state, DesignId drawn, const Effort& effort, std::uint64_t seed) {
    return std::make_unique<Weighing>(state, drawn, effort, seed)->ranked();
}

}  // namespace bastide::mine
