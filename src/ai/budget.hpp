// How long a search may think, and with what.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace bastide::ai {

enum class Clock : std::uint8_t {
    wall,
    processor,  ///< The time that the process has run, shared among the search's threads: fair on a busy machine.
};

/// Thinking ends at whichever limit comes first, so give at least one. Without `time`, a search repeats exactly.
struct Budget {
    std::optional<std::chrono::milliseconds> time;
    /// For `uct`, playouts; for `master`, turns imagined.
    std::optional<std::size_t> simulations;
    Clock clock = Clock::wall;
    unsigned threads = 1;
    std::uint64_t seed = 0;  ///< Of the search's own dice. It must owe nothing to the seed of the deal.
    std::stop_token stop;    ///< A stopped search still answers at once with a legal choice.
};

/// Measures a budget from the moment that it is made.
class Meter {
public:
    explicit Meter(Budget budget);

    /// The share that is gone after this many simulations: 1 or more when it is time to stop.
    double used(std::size_t simulations) const;
    bool is_out_of_time() const { return used(0) >= 1; }

private:
    Budget budget_;
    std::chrono::duration<double> start_;
};

}  // namespace bastide::ai
