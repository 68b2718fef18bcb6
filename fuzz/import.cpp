// A game from another program.
#include "import/any_game.hpp"
#include "sound_game.hpp"
#include "ui/words/import_words.hpp"

namespace bastide::fuzz {

void try_input(std::string_view input) {
    const auto opened = foreign::read_any_game(input);
    if (opened) return expect_sound(opened->game);

    const RecordError& error = opened.error().error;
    expect_words(ui::describe(opened.error()));
    expect(error.before.has_value() == (error.move > 0), "a bad move, and only that, comes with the game before it");
    if (!error.before) return;
    const auto sound = Game::open(*error.before);
    expect(static_cast<bool>(sound), "the game before a bad move opens");
    expect_sound(*sound);
}

}  // namespace bastide::fuzz
