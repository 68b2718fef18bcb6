#include "ui/progress/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bastide::ui {
namespace {

constexpr double glicko_scale = 173.7178;
constexpr double glicko_tau = 0.5;  // How fast the volatility may change.

// The paper's g: a result against somebody whose rating is unsure says less.
double weight_against(const Rating& opponent) {
    const double phi = opponent.deviation / glicko_scale;
    return 1 / std::sqrt(1 + 3 * phi * phi / (std::numbers::pi * std::numbers::pi));
}

// Step 5 of the paper, in its letters: the Illinois method finds the root of f.
double next_volatility(double sigma, double phi, double v, double delta) {
    constexpr double tolerance = 1e-6;
    constexpr int most_steps = 100;
    const double start = std::log(sigma * sigma);
    const double excess = delta * delta - phi * phi - v;
    const auto f = [&](double x) {
        const double spread = phi * phi + v + std::exp(x);
        return std::exp(x) * (excess - std::exp(x)) / (2 * spread * spread) - (x - start) / (glicko_tau * glicko_tau);
    };
    double a = start;
    double b = excess > 0 ? std::log(excess) : start - glicko_tau;
    while (excess <= 0 && f(b) < 0) b -= glicko_tau;
    double f_a = f(a);
    double f_b = f(b);
    for (int step = 0; step < most_steps && std::abs(b - a) > tolerance; ++step) {
        const double c = a + (a - b) * f_a / (f_b - f_a);
        const double f_c = f(c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return std::exp(a / 2);
}

}  // namespace

double expected_score(const Rating& player, const Rating& opponent) {
    constexpr double least = 1e-6;  // A certainty would have no variance to divide by.
    const double lead = (player.value - opponent.value) / glicko_scale;
    return std::clamp(1 / (1 + std::exp(-weight_against(opponent) * lead)), least, 1 - least);
}

Rating rated(const Rating& player, std::span<const Bout> bouts) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : bouts) {
        const double weight = weight_against(opponent);
        const double expected = expected_score(player, opponent);
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (score - expected);
    }
    const double phi = player.deviation / glicko_scale;
    const double sigma = next_volatility(player.volatility, phi, 1 / information, surprise / information);
    const double variance = 1 / (1 / (phi * phi + sigma * sigma) + information);
    return {player.value + glicko_scale * variance * surprise, glicko_scale * std::sqrt(variance), sigma};
}

}  // namespace bastide::ui
