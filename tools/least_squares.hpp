#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace bastide::fit {

/// Linear least squares by its normal equations, for samples in which most unknowns play no part.
class LeastSquares {
public:
    struct Entry {
        std::size_t unknown = 0;
        double amount = 0;
    };

    explicit LeastSquares(std::size_t unknowns);

    /// The entries must be in order of their unknowns.
    void add(std::span<const Entry> sample, double target);
    /// Makes all that has been added so far count for less.
    void fade(double factor);
    /// The samples must pin down every unknown.
    std::vector<double> solve() const;

private:
    std::size_t size_;
    std::vector<double> products_;  // the lower triangle of a square
    std::vector<double> targets_;
};

}  // namespace bastide::fit
