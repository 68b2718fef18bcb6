// How sure the results of many games are.
#pragma once

#include <cstddef>
#include <optional>

namespace bastide::ai {

/// A mean, and how sure it is.
class Average {
public:
    void add(double value);
    double total() const { return total_; }
    double mean() const { return total_ / count_; }
    /// Half the width of the 95% confidence interval. It takes two values to tell.
    std::optional<double> margin() const;

private:
    double count_ = 0;
    double total_ = 0;
    double squares_ = 0;
};

struct Interval {
    double low = 0;
    double high = 0;
};
/// Wilson's 95% confidence interval for the share of games won, which holds near 0 and 1 too.
Interval share_interval(double wins, std::size_t games);

}  // namespace bastide::ai
