// The computer's players. They are given the table and the tile in hand, and so never see the seed or the deck.
#pragma once

#include "ai/budget.hpp"
#include "ai/choice.hpp"
#include "ai/tuning.hpp"

namespace bastide::ai {

/// `drawn` matters only at the tile step, and the game must not be over. Only the master needs time to think.
Choice choose(Level level, const State& state, DesignId drawn, const Budget& budget);
Choice choose(const Tuning& tuning, const State& state, DesignId drawn, const Budget& budget);

}  // namespace bastide::ai
