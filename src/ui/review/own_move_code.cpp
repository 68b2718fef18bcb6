// An own move as text, which needs no saved game.
#include <fmt/core.h>

#include "record/text.hpp"
#include "record/turning.hpp"
#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "ui/review/own_move.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

Record bare_record(const Game& game, Move next, bool as_position) {
    Record bare{.rules = game.rules(), .terms = {.tile_limit = game.terms().tile_limit, .teams = game.terms().teams}};
    for (const Player& player : game.players())
        bare.players.push_back({.name = std::string(spelling::colours[index(player.colour)]),
                                .colour = player.colour,
                                .head_start = as_position ? 0 : player.head_start});
    bare.position = as_position ? game.position() : game.record().position;
    if (!as_position) {
        bare.seed = game.record().seed;
        bare.moves = game.record().moves;
    }
    bare.redo = {next};  // so that its tile is the one that is dealt
    return bare;
}

// A position is far shorter than the moves that led to it, but does not hold all that an expansion remembers, nor a
// table that has grown past its reach.
Game bare_game(const Game& game, Move next) {
    if (game.state().is_plain && game.state().departed.empty() && !game.terms().tile_limit)
        if (auto bare = Game::open(bare_record(game, next, true))) return std::move(*bare);
    return *Game::open(bare_record(game, next, false));
}

std::string on_one_line(std::string_view indented) {
    std::string line;
    bool is_indent = false;
    for (char letter : indented) {
        is_indent = letter == '\n' || (is_indent && letter == ' ');
        if (!is_indent) line += letter;
    }
    return line;
}

std::string turn_text(const ai::Choice& turn) { return write_move(turn.move) + ';' + write_move(*turn.then); }

// As the game spells it, if it is a legal turn with the tile in hand.
std::optional<ai::Choice> read_turn(std::string_view text, Game game, int quarter_turns) {
    const auto placement = read_move(take_until(text, ';'));
    const auto figure = read_move(text);
    if (!placement || !figure || placement->kind != MoveKind::place || placement->tile != game.tile_in_hand() ||
        game.play(turned(*placement, quarter_turns)) || game.play(turned(*figure, quarter_turns)))
        return std::nullopt;
    return ai::Choice{game.record().moves[game.now() - 2], game.record().moves.back()};
}

}  // namespace

std::string code_of(const OwnMove& move) {
    const Game bare = bare_game(move.game, move.played.move);
    return fmt::format("{}|{}|{}", turn_text(move.better), turn_text(move.played),
                       on_one_line(write_game(bare.up_to(bare.now()))));
}

std::optional<OwnMove> read_own_move(std::string_view code, Disguise disguise) {
    const std::string_view better_text = take_until(code, '|');
    const std::string_view played_text = take_until(code, '|');
    const auto stored = read_game(code);
    if (!stored || !stored->tile_in_hand()) return std::nullopt;
    const int turns = can_be_turned(stored->rules()) ? disguise.quarter_turns : 0;
    Game game = disguised(*stored, turns, disguise.colour_shift);
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        const Colour colour = game.players()[number].colour;
        game.set_player(seat(number), {name_of(colour), colour});
    }
    const std::optional<ai::Choice> played = read_turn(played_text, game, turns);
    const std::optional<ai::Choice> better = read_turn(better_text, game, turns);
    if (!played || !better) return std::nullopt;
    return OwnMove{std::move(game), *played, *better};
}

}  // namespace bastide::ui
