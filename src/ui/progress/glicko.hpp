// Mark Glickman's Glicko-2 rating system.
#pragma once

#include <span>

namespace bastide::ui {

struct Rating {
    double value = 1000;
    double deviation = 350;  ///< The truth lies within twice this, 19 times in 20.
    double volatility = 0.06;
};

struct Bout {
    Rating opponent;
    double score = 0;  ///< From 0 for a loss to 1 for a win.
};

double expected_score(const Rating& player, const Rating& opponent);
/// After one rating period, in which there was at least one bout.
Rating rated(const Rating& player, std::span<const Bout> bouts);

}  // namespace bastide::ui
