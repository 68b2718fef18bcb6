#include "ui/games/episode.hpp"

#include <iterator>

#include "rules/state.hpp"
#include "rules/survey.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::vector<std::size_t> stops_of(const Game& game) {
    std::vector<std::size_t> stops;
    for (std::size_t moment = 0; moment <= game.now(); ++moment)
        if (moment == game.now() || game.state(moment).turn.step != Step::figure) stops.push_back(moment);
    return stops;
}

Episode episode_of(const Game& game, std::size_t from, std::size_t to) {
    Episode episode;
    if (to == 0) episode.lines.push_back(say("The game begins."));
    for (std::size_t moment = std::min(from + 1, to); moment <= to; ++moment) {
        for (const Award& award : game.events(moment).awards) episode.awards.push_back(&award);
        if (moment == 0) continue;
        const Move move = game.record().moves[moment - 1];
        episode.mover = game.state(moment - 1).turn.to_move;
        if (move.kind == MoveKind::place || move.kind == MoveKind::dragon) {
            episode.cell = move.cell;
            episode.lines.push_back(say(
                move.kind == MoveKind::place ? sentence("{name} places a tile.") : sentence("{name} moves the dragon."),
                {{"name", name_of(game.player(*episode.mover))}}));
        }
        if (move.kind == MoveKind::deploy || move.kind == MoveKind::score) episode.cell = move.cell;
        std::ranges::move(report_of(game, moment), std::back_inserter(episode.lines));
    }
    if (game.state(to).turn.step != Step::over) return episode;
    episode.lines.push_back(game.rules().solo ? say("The game ends with a result of {result}.",
                                                    {{"result", solo_result(game.state(to).scores)}})
                                              : say("The game ends."));
    return episode;
}

}  // namespace bastide::ui
