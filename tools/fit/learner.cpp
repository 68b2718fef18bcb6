#include "learner.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "rules/setup.hpp"

namespace bastide::fit {
namespace {

constexpr float greatest_error = 10;      // so that the large swings of expansions do not drown the rest
constexpr float term_shrinking = 0.003F;  // pulls each weight towards 0, so that rare terms stay modest
constexpr float network_shrinking = 0.02F;
constexpr float smoothing = 0.08F;  // pulls the weights at neighbouring stages together

void add_to(ai::Units& sums, const ai::Units& units, float amount) {
    const ai::Units copy = units;  // which cannot overlap the sums
    for (std::size_t unit = 0; unit < sums.size(); ++unit) sums[unit] += amount * copy[unit];
}

}  // namespace

ai::Weights untaught_weights(Dice& dice) {
    ai::Weights weights;
    const auto scatter = [&](std::span<ai::Units> rows) {
        for (ai::Units& row : rows) std::ranges::generate(row, [&] { return 0.8F * (dice.fraction() - 0.5F); });
    };
    for (ai::Network& network : weights.networks) {
        scatter(network.of_traits);
        scatter(network.of_setting);
    }
    for (auto& biases : weights.biases)
        for (ai::Units& at_stage : biases) at_stage.fill(0.2F);
    return weights;
}

Learner::Learner(ai::Weights& weights, float lambda)
    : weights_(weights), lambda_(lambda), judge_(std::make_unique<ai::Judge>(weights)) {}

void Learner::study(const PlayedGame& game) {
    State state = new_game(game.rules, game.players);
    std::size_t count = 0;
    for (const ai::Choice& choice : game.choices) {
        const bool was_pending = ai::is_pending(state);
        ai::play(state, choice);
        if (was_pending || state.turn.step == Step::over) continue;
        if (count == positions_.size()) positions_.emplace_back();
        Position& position = positions_[count++];
        position.blend = ai::stage_blend_of(state);
        position.outlook = judge_->outlook(state);
        position.assets = judge_->counter().assets();
        for (std::size_t player = 0; player < game.players; ++player) {
            position.terms[player] = judge_->counter().terms(seat(player));
            position.settings[player] = judge_->counter().setting(seat(player));
        }
    }
    ai::Outlook followed = judge_->outlook(state);
    while (count-- > 0) {
        const Position& position = positions_[count];
        ai::Outlook errors{};
        for (std::size_t player = 0; player < game.players; ++player) {
            errors[player] = position.outlook[player] - followed[player];
            followed[player] = std::lerp(position.outlook[player], followed[player], lambda_);
        }
        note(position, errors, game.players);
    }
}

// An error that all the players share is none, since only leads matter.
void Learner::note(const Position& position, const ai::Outlook& errors, std::size_t players) {
    const float shared = std::accumulate(errors.begin(), errors.end(), 0.F) / static_cast<float>(players);
    ai::Outlook own{};
    for (std::size_t player = 0; player < players; ++player) {
        own[player] = std::clamp(2 * (errors[player] - shared), -greatest_error, greatest_error);
        squared_errors_ += own[player] * own[player];
        ++errors_;
    }
    for (std::size_t term = 0; term < ai::term_count; ++term) {
        float slope = 0;
        for (std::size_t player = 0; player < players; ++player) slope += own[player] * position.terms[player][term];
        slopes_.terms[term][position.blend.stage] += slope * (1 - position.blend.onward);
        slopes_.terms[term][position.blend.stage + 1] += slope * position.blend.onward;
    }
    const ai::StageWeights now = ai::weights_at(weights_, position.blend);
    for (const ai::Asset& asset : position.assets) note(asset, position, now, own[asset.player]);
}

void Learner::note(const ai::Asset& asset, const Position& position, const ai::StageWeights& now, float error) {
    const std::size_t subject = index(asset.subject);
    const ai::Network& network = weights_.networks[subject];
    const ai::Setting& setting = position.settings[asset.player];
    const ai::Units hidden = network.hidden(now.biases[subject], asset, setting);
    ai::Network& slopes = slopes_.networks[subject];
    ai::Units blame{};
    for (std::size_t scale = 0; scale < ai::scale_count; ++scale) {
        add_to(slopes.outputs[scale], hidden, error * asset.scales[scale]);
        add_to(blame, network.outputs[scale], error * asset.scales[scale]);
    }
    for (std::size_t unit = 0; unit < blame.size(); ++unit) blame[unit] = hidden[unit] > 0 ? blame[unit] : 0;
    for (std::size_t trait = 0; trait < ai::trait_count; ++trait)
        add_to(slopes.of_traits[trait], blame, asset.traits[trait]);
    for (std::size_t trait = 0; trait < ai::setting_count; ++trait)
        add_to(slopes.of_setting[trait], blame, setting[trait]);
    add_to(slopes_.biases[subject][position.blend.stage], blame, 1 - position.blend.onward);
    add_to(slopes_.biases[subject][position.blend.stage + 1], blame, position.blend.onward);
}

void Learner::note_restraints() {
    for (std::size_t stage = 1; stage < ai::stages.size(); ++stage) {
        const auto pull_together = [](float from, float to, float& slope_from, float& slope_to) {
            slope_from += smoothing * (from - to);
            slope_to += smoothing * (to - from);
        };
        for (std::size_t term = 0; term < ai::term_count; ++term)
            pull_together(weights_.terms[term][stage - 1], weights_.terms[term][stage], slopes_.terms[term][stage - 1],
                          slopes_.terms[term][stage]);
        for (std::size_t subject = 0; subject < weights_.biases.size(); ++subject)
            for (std::size_t unit = 0; unit < ai::unit_count; ++unit)
                pull_together(weights_.biases[subject][stage - 1][unit], weights_.biases[subject][stage][unit],
                              slopes_.biases[subject][stage - 1][unit], slopes_.biases[subject][stage][unit]);
    }
}

void Learner::step(float rate) {
    constexpr float slope_memory = 0.9F;
    constexpr float square_memory = 0.999F;
    note_restraints();
    const auto slopes = std::bit_cast<Numbers>(std::exchange(slopes_, {}));
    auto numbers = std::bit_cast<Numbers>(weights_);
    ++steps_;
    const auto unbiased = static_cast<float>(rate * std::sqrt(1 - std::pow(square_memory, steps_)) /
                                             (1 - std::pow(slope_memory, steps_)));
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const float shrinking = at < sizeof weights_.terms / sizeof(float) ? term_shrinking : network_shrinking;
        // The small constant keeps the weights of an idle unit from fading into denormal numbers, which are slow.
        const float slope = slopes[at] + shrinking * numbers[at] + 1e-6F;
        mean_slopes_[at] += (1 - slope_memory) * (slope - mean_slopes_[at]);
        mean_squares_[at] += (1 - square_memory) * (slope * slope + 1e-2F - mean_squares_[at]);
        numbers[at] -= unbiased * mean_slopes_[at] / std::sqrt(mean_squares_[at]);
    }
    weights_ = std::bit_cast<ai::Weights>(numbers);
}

double Learner::take_error() { return std::sqrt(std::exchange(squared_errors_, 0) / std::exchange(errors_, 0)); }

}  // namespace bastide::fit
