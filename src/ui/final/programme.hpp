// The order and pace of the final scoring as a show, which is about as long however much there is to score.
#pragma once

#include <span>
#include <vector>

#include "bastide/award.hpp"
#include "ui/input.hpp"

namespace bastide::ui {

/// Awards that are shown together: from `first` up to, but not including, `last`.
struct Act {
    std::size_t first = 0;
    std::size_t last = 0;
    Seconds length = 0;

    std::size_t size() const { return last - first; }
};

/// Kind by kind with the fields last, and each kind from its smallest award to its largest.
std::vector<Award> in_order_of_show(std::vector<Award> awards);
/// Every award is in one act. Where there are too many, the smallest of a kind share one.
std::vector<Act> acts_of(std::span<const Award> awards);

/// `scores` and all that these awards pay.
Scores with_awards(Scores scores, std::span<const Award> awards);
/// How many of the awards must be shown before a figure has done its work; more than all if none needs it.
std::size_t needed_for(const Figure& figure, std::span<const Award> awards);

}  // namespace bastide::ui
