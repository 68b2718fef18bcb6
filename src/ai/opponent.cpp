#include "ai/opponent.hpp"

#include "ai/glance.hpp"
#include "ai/search/search.hpp"

namespace bastide::ai {

Choice choose(const Tuning& tuning, const State& state, DesignId drawn, const Budget& budget) {
    if (tuning.turns < 1) return choose_at_a_glance(tuning, state, drawn, budget.seed);
    return search(state, drawn, budget, tuning).front().choice;
}

Choice choose(Level level, const State& state, DesignId drawn, const Budget& budget) {
    return choose(tuning_of(level), state, drawn, budget);
}

}  // namespace bastide::ai
