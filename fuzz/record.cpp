// The text of a record.
#include "sound_game.hpp"

namespace bastide::fuzz {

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
