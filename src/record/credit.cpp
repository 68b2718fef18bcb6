#include "record/credit.hpp"

#include "rules/state.hpp"

namespace bastide {

Credit credit_for(const Game& game, Seat seat) {
    Credit credit;
    for (std::size_t moment = 0; moment < game.now(); ++moment) {
        const Turn turn = game.state(moment).turn;
        const bool is_decision =
            turn.step == Step::tile ? game.record().moves[moment].kind == MoveKind::place : turn.step != Step::figure;
        if (turn.to_move == seat && is_decision) ++(computer_decided(game, moment) ? credit.computer : credit.person);
    }
    return credit;
}

bool computer_decided(const Game& game, std::size_t moment) {
    const bool has_figure_move = game.record().moves[moment].kind == MoveKind::place && moment + 1 < game.now();
    return game.made_by(moment) || (has_figure_move && game.made_by(moment + 1));
}

}  // namespace bastide
