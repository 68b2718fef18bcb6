// The grounds that have to do with one held feature: who leads in it, and how near it is to being finished.
#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/advice/made_move.hpp"

namespace bastide::ai {

/// `held` are features of the table with the move on it.
std::vector<Ground> grounds_of_features(const MadeMove& made, const ClaimedFeatures& held);

}  // namespace bastide::ai
