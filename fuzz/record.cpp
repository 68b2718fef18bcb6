// The text of a record.
#include "bastide/game.hpp"
#include "fuzz.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::fuzz {
namespace {

void expect_sound(Game game) {
    const std::string written = write_game(game);
    const auto again = read_game(written);
    expect(static_cast<bool>(again), "what is written can be read");
    expect(write_game(*again) == written && again->scores() == game.scores(), "what is written reads the same");
    expect(again->record().unknown_keys == game.record().unknown_keys, "unknown keys are kept");
    expect(!ui::narrate(game).empty(), "a game can be told");
    if (game.step() == Step::over) return;
    const std::vector<Move> moves = game.legal_moves();
    expect(!moves.empty() && !game.play(moves.back()), "a game that is not over can go on");
}

}  // namespace

void try_input(std::string_view input) {
    const auto game = read_game(input);
    if (game) return expect_sound(*game);
    const RecordError& error = game.error();
    expect_words(ui::describe(error));
    expect(error.line <= std::size_t{1} + std::ranges::count(input, '\n'), "a fault's line is in the file");
    expect(error.before.has_value() == (error.move > 0), "a bad move, and only that, comes with the game before it");
    if (error.before) expect(static_cast<bool>(Game::open(*error.before)), "the game before a bad move opens");
}

}  // namespace bastide::fuzz
