#include "ai/advice/weighing.hpp"

#include <cmath>
#include <numeric>

#include "ai/search/explorer.hpp"
#include "record/deal.hpp"

namespace bastide::ai {
namespace {

/// Plays a choice on along each of a fixed set of orders of the bag.
class Scales {
public:
    Scales(const State& state, DesignId drawn, const Budget& budget)
        : state_(state), meter_(budget), to_come_(static_cast<float>(tiles_to_come(state) - 1)) {
        constexpr std::size_t fewest_lines = 2;
        // Whole rounds, so that no player has had a turn more than another.
        turns_ = to_come_ <= tuning_.tiles_played_out ? 2 * std::max(1, static_cast<int>(to_come_))
                                                      : state.players * (state.players <= 2 ? 2 : 1);
        std::vector<DesignId> bag;
        for (DesignId design : all_designs)
            bag.insert(bag.end(), state.bag.count(design) - (design == drawn ? 1 : 0), design);
        // One shuffle is begun at each of its tiles in turn, so that most of the luck cancels out.
        Dice dice(budget.seed);
        const std::size_t lines = std::max(fewest_lines, budget.simulations.value_or(0) / turns_);
        for (std::size_t line = 0; line < lines; ++line) {
            if (bag.size() > 1 && line % bag.size() == 0)
                for (std::size_t left = bag.size(); left > 1; --left) std::swap(bag[left - 1], bag[dice.below(left)]);
            if (!bag.empty()) std::ranges::rotate(bag, bag.begin() + 1);
            lines_.push_back(bag);
        }
    }

    std::optional<float> exact_lead(const Choice& choice) const {
        return to_come_ <= tuning_.tiles_solved ? explorer()->solve(state_, choice) : std::nullopt;
    }

    std::vector<float> leads(const Choice& choice) const {
        const std::unique_ptr<Explorer> fresh = explorer();
        std::vector<float> found;
        found.reserve(lines_.size());
        for (const std::vector<DesignId>& line : lines_)
            found.push_back(fresh->follow(state_, choice, line, turns_).value_or(0));
        return found;
    }

private:
    // A new one for each choice, since what it recalls of one would bear on the next.
    std::unique_ptr<Explorer> explorer() const {
        return std::make_unique<Explorer>(state_.turn.to_move, tuning_, meter_);
    }

    const State& state_;
    Tuning tuning_{.win_bonus = 0};
    Meter meter_;
    float to_come_;
    int turns_ = 0;
    std::vector<std::vector<DesignId>> lines_;
};

Shortfall shortfall_between(const std::vector<float>& best, std::vector<float> other) {
    std::ranges::transform(best, other, other.begin(), std::minus{});
    const auto count = static_cast<float>(other.size());
    const float mean = std::accumulate(other.begin(), other.end(), 0.F) / count;
    float squares = 0;
    for (float gap : other) squares += (gap - mean) * (gap - mean);
    return {mean, std::sqrt(squares / (count - 1) / count)};
}

}  // namespace

std::vector<Shortfall> shortfalls(const State& state, const Choice& best, std::span<const Choice> others,
                                  const Budget& budget) {
    const Scales scales(state, best.move.tile, budget);
    const std::optional<float> exact_best = scales.exact_lead(best);
    std::vector<float> leads_of_best;
    std::vector<Shortfall> found;
    for (const Choice& other : others) {
        if (const std::optional<float> exact = exact_best ? scales.exact_lead(other) : std::nullopt) {
            found.push_back({*exact_best - *exact});
            continue;
        }
        if (leads_of_best.empty()) leads_of_best = scales.leads(best);
        found.push_back(shortfall_between(leads_of_best, scales.leads(other)));
    }
    return found;
}

}  // namespace bastide::ai
