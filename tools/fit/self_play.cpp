#include "self_play.hpp"

#include "rules/setup.hpp"

namespace bastide::fit {
namespace {

// Each option's lead is blurred by up to this, so that moves which the weights undervalue still get played.
constexpr float exploration = 1;
constexpr float caution = 3;

// The others are judged by estimates, which have no weights.
constexpr std::array fitted_expansions{Expansion::river_2, Expansion::abbot, Expansion::inns_cathedrals,
                                       Expansion::traders_builders, Expansion::princess_dragon};

// Mostly the two-player base game; a game with expansions takes several times as long.
PlayedGame table_for(std::size_t number, Dice& dice) {
    PlayedGame game;
    if (number % 16 == 1) game.rules.farmers = false;
    if (number % 8 == 2) game.players = 3 + dice.below(3);
    if (number % 24 != 23) return game;
    for (Expansion expansion : fitted_expansions)
        if (dice.below(4) != 0) game.rules.expansions.add(expansion);
    if (dice.below(4) == 0) game.players = 3 + dice.below(game.rules.most_players() - 2);
    return game;
}

ai::Choice explore(ai::Judge& judge, const State& state, Dice& dice) {
    if (ai::is_pending(state)) return judge.best(state, {}).choice;
    const std::span<const DesignId> bag = state.bag.drawable();
    std::vector<ai::Option>& options = judge.promising_options(state, bag[dice.below(bag.size())], caution);
    for (ai::Option& option : options) option.outlook[state.turn.to_move] += exploration * dice.fraction();
    return ai::best_of(state, options).choice;
}

}  // namespace

PlayedGame play_game(ai::Judge& judge, std::size_t number, Dice& dice) {
    PlayedGame game = table_for(number, dice);
    for (State state = new_game(game.rules, game.players); state.turn.step != Step::over;)
        ai::play(state, game.choices.emplace_back(explore(judge, state, dice)));
    return game;
}

}  // namespace bastide::fit
