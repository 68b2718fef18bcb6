#include "ai/budget.hpp"

#include <algorithm>
#include <ctime>

namespace bastide::ai {
namespace {

std::chrono::duration<double> read_clock(const Budget& budget) {
    if (budget.clock == Clock::wall) return std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC / budget.threads);
}

}  // namespace

Meter::Meter(Budget budget) : budget_(std::move(budget)), start_(read_clock(budget_)) {}

double Meter::used(std::size_t simulations) const {
    if (budget_.stop.stop_requested() || budget_.simulations == 0U || budget_.time == std::chrono::milliseconds(0))
        return 1;
    const double of_time = budget_.time ? (read_clock(budget_) - start_) / *budget_.time : 0;
    const double of_count =
        budget_.simulations ? static_cast<double>(simulations) / static_cast<double>(*budget_.simulations) : 0;
    return std::max(of_time, of_count);
}

}  // namespace bastide::ai
