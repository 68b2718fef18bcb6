#include "self_play.hpp"

#include <cmath>
#include <numeric>
#include <ranges>

namespace bastide::fit {
namespace {

// Each option's lead is blurred by up to this, so that moves which the weights undervalue still get played.
constexpr float exploration = 1;

struct Sample {
    Seat player{};
    std::vector<LeastSquares::Entry> entries;
    float points = 0;
    ai::Outlook outlook{};
};

template <class Amount>
float less_the_rest(std::size_t players, Seat player, Amount amount_of) {
    float rest = 0;
    for (std::size_t rival = 0; rival < players; ++rival)
        if (seat(rival) != player) rest += amount_of(seat(rival));
    return amount_of(player) - rest / static_cast<float>(players - 1);
}

Sample sample_of(ai::Judge& judge, const State& state) {
    Sample sample{.player = state.turn.to_move, .outlook = judge.outlook(state)};
    const ai::TermCounter& counter = judge.counter();
    sample.points = less_the_rest(state.players, sample.player, [&](Seat each) { return counter.points(each); });
    const ai::StageBlend blend = ai::stage_blend_of(state);
    for (std::size_t term = 0; term < ai::term_count; ++term) {
        const float amount =
            less_the_rest(state.players, sample.player, [&](Seat each) { return counter.terms(each)[term]; });
        if (amount == 0) continue;
        const std::size_t unknown = term * ai::stages.size() + blend.stage;
        sample.entries.push_back({unknown, amount * (1 - blend.onward)});
        sample.entries.push_back({unknown + 1, amount * blend.onward});
    }
    return sample;
}

ai::Choice explore(ai::Judge& judge, const State& state, Dice& dice) {
    const std::span<const DesignId> bag = state.bag.drawable();
    std::vector<ai::Option>& options = judge.options(state, bag[dice.below(bag.size())]);
    for (ai::Option& option : options) option.outlook[state.turn.to_move] += exploration * dice.fraction();
    return std::ranges::max(
               options, {},
               [&](const ai::Option& option) { return ai::lead_of(state, option.outlook, state.turn.to_move); })
        .choice;
}

}  // namespace

double learn_from_game(ai::Judge& judge, State state, Dice& dice, float lambda, LeastSquares& samples) {
    std::vector<Sample> game;
    while (state.turn.step != Step::over) {
        ai::play(state, explore(judge, state, dice));
        if (state.turn.step != Step::over) game.push_back(sample_of(judge, state));
        judge.settle(state);
    }
    ai::Outlook target = judge.outlook(state);
    for (const Sample& sample : std::views::reverse(game)) {
        const float lead = less_the_rest(state.players, sample.player, [&](Seat each) { return target[each]; });
        samples.add(sample.entries, lead - sample.points);
        for (std::size_t player = 0; player < state.players; ++player)
            target[player] = std::lerp(sample.outlook[player], target[player], lambda);
    }
    return std::accumulate(state.scores.begin(), state.scores.end(), 0.0) / state.players;
}

}  // namespace bastide::fit
