#include "ai/sequential_test.hpp"

#include <cmath>

namespace bastide::ai {
namespace {

double share_of_wins(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

SequentialTest::SequentialTest(double low, double high)
    : low_share_(share_of_wins(low)), high_share_(share_of_wins(high)) {}

void SequentialTest::add_pair(double wins) { ++pairs_.at(std::lround(2 * wins)); }

SequentialTest::Verdict SequentialTest::verdict() const {
    const double ratio = log_likelihood_ratio();
    return ratio >= bound ? Verdict::passed : ratio <= -bound ? Verdict::failed : Verdict::undecided;
}

// Under the likeliest chances of the five results that have this mean, less a constant. Each of those is the result's
// frequency over 1 + tilt * (result - share), for the one tilt that makes them add up to 1.
double SequentialTest::log_likelihood(double share) const {
    constexpr double unseen = 1e-3;  // so that no result is impossible
    const auto sum_over_results = [&](auto of_excess) {
        double sum = 0;
        for (std::size_t result = 0; result < pairs_.size(); ++result)
            sum += (static_cast<double>(pairs_[result]) + unseen) * of_excess(static_cast<double>(result) / 4 - share);
        return sum;
    };
    double least = -1 / (1 - share);
    double most = 1 / share;
    for (int halving = 0; halving < 48; ++halving) {
        const double tilt = (least + most) / 2;
        (sum_over_results([&](double excess) { return excess / (1 + tilt * excess); }) > 0 ? least : most) = tilt;
    }
    return -sum_over_results([&](double excess) { return std::log1p((least + most) / 2 * excess); });
}

}  // namespace bastide::ai
