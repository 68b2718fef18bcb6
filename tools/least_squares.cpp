#include "least_squares.hpp"

#include <cmath>

namespace bastide::fit {

LeastSquares::LeastSquares(std::size_t unknowns) : size_(unknowns), products_(size_ * size_), targets_(size_) {}

void LeastSquares::add(std::span<const Entry> sample, double target) {
    for (std::size_t at = 0; at < sample.size(); ++at) {
        const Entry row = sample[at];
        targets_[row.unknown] += row.amount * target;
        for (Entry column : sample.first(at + 1))
            products_[row.unknown * size_ + column.unknown] += row.amount * column.amount;
    }
}

void LeastSquares::fade(double factor) {
    for (double& product : products_) product *= factor;
    for (double& target : targets_) target *= factor;
}

// By Cholesky's method: the products are L times its transpose, for a triangular L.
std::vector<double> LeastSquares::solve() const {
    std::vector<double> factor = products_;
    const auto lower = [&](std::size_t row, std::size_t column) -> double& { return factor[row * size_ + column]; };
    for (std::size_t row = 0; row < size_; ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            double rest = lower(row, column);
            for (std::size_t inner = 0; inner < column; ++inner) rest -= lower(row, inner) * lower(column, inner);
            lower(row, column) = row == column ? std::sqrt(rest) : rest / lower(column, column);
        }
    }
    std::vector<double> solution = targets_;
    for (std::size_t row = 0; row < size_; ++row) {
        for (std::size_t column = 0; column < row; ++column) solution[row] -= lower(row, column) * solution[column];
        solution[row] /= lower(row, row);
    }
    for (std::size_t row = size_; row-- > 0;) {
        for (std::size_t below = row + 1; below < size_; ++below) solution[row] -= lower(below, row) * solution[below];
        solution[row] /= lower(row, row);
    }
    return solution;
}

}  // namespace bastide::fit
