// Tells which of two strengths a player has from as few games as will do: Wald's sequential probability ratio test,
// generalised to the five results of a pair of games on one deal.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace bastide::ai {

class SequentialTest {
public:
    enum class Verdict : std::uint8_t { undecided, passed, failed };
    /// Of the log-likelihood ratio, either way. Each verdict is then wrong one time in twenty at most.
    static constexpr double bound = 2.944;

    /// It passes a player who is `high` Elo stronger than the other, and fails one who is only `low`.
    SequentialTest(double low, double high);

    /// The player's wins in two games, from 0 to 2; a shared one is a half.
    void add_pair(double wins);

    /// How many pairs gave 0, ½, 1, 1½ and 2 wins.
    const std::array<std::size_t, 5>& pairs() const { return pairs_; }
    double log_likelihood_ratio() const { return log_likelihood(high_share_) - log_likelihood(low_share_); }
    Verdict verdict() const;

private:
    double log_likelihood(double share) const;

    double low_share_;
    double high_share_;
    std::array<std::size_t, 5> pairs_{};
};

}  // namespace bastide::ai
