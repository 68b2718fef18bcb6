// The levels that do not look ahead. Each plays the best of what it notices, so it errs as a person does.
#pragma once

#include "ai/choice.hpp"
#include "ai/tuning.hpp"

namespace bastide::ai {

Choice choose_at_a_glance(const Tuning& tuning, const State& state, DesignId drawn, std::uint64_t seed);

}  // namespace bastide::ai
