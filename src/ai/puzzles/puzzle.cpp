#include "ai/puzzles/puzzle.hpp"

#include <charconv>

#include "ai/puzzles/turn_code.hpp"
#include "record/text.hpp"

namespace bastide::ai {
namespace {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
constexpr std::array<std::pair<std::string_view, std::string_view>, 1> puzzle_files{{
#include "puzzles.inc"
}};
#pragma GCC diagnostic pop

// Takes what comes before the next `end` off the front of a text.
Puzzle read_puzzle(std::string_view line) {
    Puzzle puzzle{std::string(take_until(line, ' '))};
    puzzle.theme = all_themes.at(std::ranges::find(theme_words, take_until(line, ' ')) - theme_words.begin());
    const std::string_view rating = take_until(line, ' ');
    std::from_chars(rating.data(), rating.data() + rating.size(), puzzle.rating);
    puzzle.solutions = take_until(line, ' ');
    puzzle.runner_up = take_until(line, ' ');
    puzzle.turns = take_until(line, '\r');
    puzzle.is_exact = puzzle.turns.size() == turn_code_length * (turns_a_base_game - 1);
    puzzle.tile = runner_up_of(puzzle).move.tile;
    return puzzle;
}

bool is_same_placement(Move one, Move other) {
    const std::size_t rotations = design_of(one.tile).distinct_rotations;
    return one.tile == other.tile && one.cell == other.cell &&
           index(one.rotation) % rotations == index(other.rotation) % rotations;
}

bool is_same_move(const State& state, Move one, Move other) {
    if (one.kind != other.kind || one.figure != other.figure) return false;
    if (one.kind == MoveKind::place) return is_same_placement(one, other);
    const std::optional<Spot> spot = spot_of(state, one);
    const std::optional<Spot> other_spot = spot_of(state, other);
    if (!spot || !other_spot) return one == other;
    const bool names_a_follower = one.kind == MoveKind::princess || one.kind == MoveKind::fairy;
    return names_a_follower ? spot == other_spot : state.board.feature_at(*spot) == state.board.feature_at(*other_spot);
}

}  // namespace

std::span<const Puzzle> puzzles() {
    static const std::vector<Puzzle> all = [] {
        std::vector<Puzzle> read;
        for (std::string_view rest = puzzle_files[0].second; !rest.empty();)
            if (const std::string_view line = take_until(rest, '\n'); !line.starts_with('#'))
                read.push_back(read_puzzle(line));
        return read;
    }();
    return all;
}

const Puzzle* puzzle_called(std::string_view id) {
    const std::span<const Puzzle> all = puzzles();
    const auto found = std::ranges::find(all, id, &Puzzle::id);
    return found == all.end() ? nullptr : &*found;
}

Game game_of(const Puzzle& puzzle) {
    Record record{.players = {{"Red", Colour::red}, {"Blue", Colour::blue}}};
    for (const Choice& turn : read_turns(puzzle.turns)) {
        record.deck.push_back(turn.move.tile);
        record.moves.insert(record.moves.end(), {turn.move, *turn.then});
    }
    record.deck.push_back(puzzle.tile);
    return *Game::open(std::move(record));
}

std::vector<Choice> solutions_of(const Puzzle& puzzle) { return read_turns(puzzle.solutions); }

Choice runner_up_of(const Puzzle& puzzle) { return read_turns(puzzle.runner_up).front(); }

Idea idea_of(const Puzzle& puzzle) {
    return idea_of(game_of(puzzle).state(), solutions_of(puzzle).front(), runner_up_of(puzzle)).value();
}

bool is_among(const State& state, const Choice& choice, std::span<const Choice> choices) {
    return std::ranges::any_of(choices, [&](const Choice& other) {
        if (!is_same_move(state, choice.move, other.move)) return false;
        if (!choice.then || !other.then) return choice.then == other.then;
        // A segment is named as it lies on the table, so its name holds for either of two like rotations.
        return is_same_move(before_scoring(state, Choice{choice.move}), *choice.then, *other.then);
    });
}

}  // namespace bastide::ai
