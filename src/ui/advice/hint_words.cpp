#include <fmt/format.h>

#include "ui/advice/advice_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string figure_label(const State& state, const ai::Choice& choice) {
    const Move move = choice.then.value_or(choice.move);
    if (move.draws()) return say("Draw another tile");
    // "Here" would be read as the tile that is marked.
    if (move.kind == MoveKind::fairy) return say("Move the fairy");
    if (move.kind == MoveKind::princess) return say("Send a knight home");
    if (move.kind == MoveKind::deploy) return label_of(Move::put(move.figure, move.segment));
    if (move.kind != MoveKind::pass) return label_of(move);
    switch (state.turn.step) {
        case Step::deploy: return say("Deploy no one");
        case Step::send: return say("Send no one");
        case Step::count: return say("Leave the Count there");
        case Step::tile:
        case Step::figure:
        case Step::dragon:
        case Step::score:
        case Step::over: break;
    }
    return say("No meeple");
}

std::string written(const ai::Choice& choice) {
    return write_move(choice.move) + (choice.then ? ", " + write_move(*choice.then) : "");
}

std::string hints_text(const Game& game, std::span<const ai::Hint> hints) {
    const std::string name = name_of(game.player(game.to_move()));
    const std::optional<DesignId> tile = game.tile_in_hand();
    std::string text = tile ? say("{name} to move, with tile {tile}.", {{"name", name}, {"tile", id_of(*tile)}})
                            : say("{name} to move.", {{"name", name}});
    for (std::size_t at = 0; at < hints.size(); ++at)
        text += fmt::format("\n{}. {}\n   {}", at + 1, written(hints[at].choice),
                            reasons_of(game.state(), hints[at], game.players()));
    return text;
}

}  // namespace bastide::ui
