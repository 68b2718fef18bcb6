#include "ai/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace bastide::ai {
namespace {

constexpr double z_95 = 1.96;

}  // namespace

void Average::add(double value) {
    ++count_;
    total_ += value;
    squares_ += value * value;
}

std::optional<double> Average::margin() const {
    if (count_ < 2) return std::nullopt;
    const double variance = std::max(0.0, squares_ - total_ * mean()) / (count_ - 1);
    return z_95 * std::sqrt(variance / count_);
}

Interval share_interval(double wins, std::size_t games) {
    const auto count = static_cast<double>(games);
    const double centre = (wins + z_95 * z_95 / 2) / (count + z_95 * z_95);
    const double reach = z_95 * std::sqrt(wins * (count - wins) / count + z_95 * z_95 / 4) / (count + z_95 * z_95);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

}  // namespace bastide::ai
