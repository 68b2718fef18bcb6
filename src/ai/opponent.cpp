#include "ai/opponent.hpp"

#include <memory>

#include "ai/evaluation/judge.hpp"
#include "ai/search/search.hpp"
#include "record/deal.hpp"

namespace bastide::ai {
namespace {

// A player who does not look ahead.
struct Temper {
    float heed_of_rivals = 1;  // with 0, it minds only its own points
    float blur = 0;            // it may misjudge a placement by up to this many points
};
constexpr Temper apprentice{.heed_of_rivals = 0, .blur = 8};
constexpr Temper journeyman{.heed_of_rivals = 0.8F, .blur = 3};

Choice choose_at_a_glance(Temper temper, const State& state, DesignId drawn, Dice dice) {
    const auto judge = std::make_unique<Judge>();
    const Seat player = state.turn.to_move;
    std::optional<std::pair<Choice, float>> best;
    std::optional<Move> placement;
    if (state.rules.solo) temper.blur /= solo_seats;  // a point for one colour is a third of a point of the result
    float error = 0;
    for (const Option& option : judge->options(state, drawn)) {
        // One error for each placement, so that the figure move that goes with it is always a sound one.
        if (option.choice.then && std::exchange(placement, option.choice.move) != option.choice.move)
            error = temper.blur * dice.fraction();
        const float merit = lead_of(state, option.outlook, player, temper.heed_of_rivals) + error;
        if (!best || merit > best->second) best = {option.choice, merit};
    }
    return best->first;
}

}  // namespace

Choice choose(Level level, const State& state, DesignId drawn, const Budget& budget) {
    if (level == Level::master) return search(state, drawn, budget).front().choice;
    return choose_at_a_glance(level == Level::apprentice ? apprentice : journeyman, state, drawn, Dice(budget.seed));
}

}  // namespace bastide::ai
