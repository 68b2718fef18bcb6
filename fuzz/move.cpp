// A line that someone typed: as a move, as each phrase of a position, and as a name.
#include "bastide/game.hpp"
#include "fuzz.hpp"
#include "record/notation.hpp"
#include "shell/storage/safe_name.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/refusal_words.hpp"

namespace bastide::fuzz {
namespace {

/// Every moment of the start of a game with all that can go together, so that any kind of move may meet its step.
const std::vector<Game>& moments() {
    static const std::vector<Game> all = [] {
        const Rules rules{.expansions = {Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                                         Expansion::princess_dragon}};
        std::vector<Game> games{*Game::open({.players = {{"A", Colour::red}, {"B", Colour::blue}}, .rules = rules})};
        while (games.size() < 60) {
            Game next = games.back();
            next.play(next.legal_moves().back());
            games.push_back(next);
        }
        return games;
    }();
    return all;
}

void expect_round_trip(std::string_view input, auto read, auto write) {
    const auto value = read(input);
    if (!value) return expect_words(ui::describe(value.error()));
    const auto again = read(write(*value));
    expect(again && *again == *value, "what is read is written so that it reads the same");
}

void expect_played_or_refused(Move move) {
    for (Game game : moments())
        if (const auto refusal = game.play(move))
            expect_words(ui::describe(*refusal, game.players(), ui::Voice::record));
}

void expect_harmless_name(std::string_view name) {
    const std::string plain = plain_text(name);
    expect(is_utf8_text(plain) && plain_text(plain) == plain, "plain text is UTF-8, and stays as it is");
    expect(code_points(cut_to(plain, max_name_length)).value() <= max_name_length, "a cut name is short enough");
    const std::string file = shell::safe_file_name(name);
    expect(!file.empty() && file.size() < 240 && plain_text(file) == file, "a file's name is short and plain");
    expect(file.find_first_of("/\\:*?\"<>|.%") == std::string::npos && file.front() != '-' && trimmed(file) == file,
           "a file's name means nothing to any system");
}

}  // namespace

void try_input(std::string_view input) {
    static const std::vector<Tile> tiles = moments().back().position().tiles;
    const std::vector<Player>& players = moments().back().players();
    expect_round_trip(input, read_move, write_move);
    expect_round_trip(input, read_cell, write_cell);
    expect_round_trip(input, read_tile, write_tile);
    expect_round_trip(
        input, [&](std::string_view text) { return read_figure(text, tiles, players); },
        [&](Figure figure) { return write_figure(figure, tiles, players); });
    if (const auto move = read_move(input)) expect_played_or_refused(*move);
    expect_harmless_name(input);
}

}  // namespace bastide::fuzz
