#include "ui/review/own_move.hpp"

#include "ui/app/screens.hpp"
#include "ui/board/tableau.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/problem.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

OwnMove own_move_of(const Game& game, const ai::Review::Slip& slip) {
    Game then = game.branch_at(slip.moment);
    then.name_tile(slip.played.choice.move.tile);  // beside the box, where none is dealt
    return {std::move(then), slip.played.choice, slip.better.choice};
}

ScreenPtr own_move_screen(std::shared_ptr<Round> round) {
    const std::optional<OwnMove> move = read_own_move(round->current().code, round->current().disguise);
    if (!move) return nullptr;
    round->illustrate(Tableau(move->game.state(), move->game.players()));
    Problem problem{.game = move->game, .solutions = {move->better}, .played = move->played};
    problem.heading = round->heading();
    problem.task = say("This is from one of your games. Find a better move for {name}.",
                       {{"name", name_of(move->game.player(move->game.to_move()))}});
    problem.marked = [round](App& app, Grade grade) { round->mark(app, grade); };
    problem.found_later = [round](App& app) { round->note_found(app); };
    problem.go_on = [round](App& app) { round->go_on(app); };
    problem.skip = [round](App& app) { round->skip(app); };
    problem.leave = [round = std::move(round)](App& app) { round->leave(app); };
    return problem_screen(std::move(problem));
}

}  // namespace bastide::ui
