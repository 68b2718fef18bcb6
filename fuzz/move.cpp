// A line that someone typed: as a move, as each phrase of a position, and as a name.
#include <map>

#include "bastide/game.hpp"
#include "fuzz.hpp"
#include "record/notation.hpp"
#include "shell/storage/safe_name.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/refusal_words.hpp"

namespace bastide::fuzz {
namespace {

/// The first few moments of each step in a game, which always takes the last choice.
void add_moments(const Record& start, std::vector<Game>& games) {
    constexpr int enough = 10;
    std::map<Step, int> kept;
    for (Game game = *Game::open(start); game.step() != Step::over; game.play(game.legal_moves().back()))
        if (kept[game.step()]++ < enough) games.push_back(game);
}

/// Moments of a solo game and of one with all that can go together, so that any kind of move may meet its step.
const std::vector<Game>& moments() {
    static const std::vector<Game> all = [] {
        Record record{.players = {{"A", Colour::red}, {"B", Colour::blue}, {"C", Colour::yellow}},
                      .rules = {.solo = true}};
        const auto tile = [](std::string_view text) { return *read_tile(text); };
        const auto on_road = [](std::size_t owner, Cell cell) {
            return Figure{seat(owner), FigureKind::meeple, {cell}};
        };
        record.position = Position{.tiles = {tile("A 0,0 270"), tile("A 2,0 90")},
                                   .figures = {on_road(0, {0, 0}), on_road(1, {2, 0})},
                                   .scores = {{0, 1, 9}}};
        record.moves = {Move::place(tile("W 1,0 0"))};
        std::vector<Game> games;
        add_moments(record, games);

        Rules rules;
        for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
        add_moments({.players = record.players, .rules = rules}, games);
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
    expect_round_trip(
        input, [&](std::string_view text) { return read_waiting(text, players); },
        [&](Waiting follower) { return write_waiting(follower, players); });
    if (const auto move = read_move(input)) expect_played_or_refused(*move);
    expect_harmless_name(input);
}

}  // namespace bastide::fuzz
