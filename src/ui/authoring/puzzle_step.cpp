#include "ui/authoring/puzzle_step.hpp"

#include "record/notation.hpp"
#include "rules/state.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/authoring/table_lines.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::authoring {
namespace {

std::string spelt_sentences(const std::vector<std::string>& sentences) {
    return spelt_for_file(on_one_line(as_sentences(sentences)), true);
}

// Whichever solution is found, the same is said of it.
std::vector<std::string> reasons_for_all(const Problem& problem) {
    const State& state = problem.game.state();
    const std::vector<Player>& players = problem.game.players();
    std::vector<std::string> reasons =
        each_reason_of(state, {problem.solutions.front(), problem.idea->grounds}, players);
    for (const ai::Choice& other : std::span(problem.solutions).subspan(1)) {
        const std::vector<std::string> own = each_reason_of(state, {other, ai::grounds_for(state, other)}, players);
        std::erase_if(reasons, [&](const std::string& reason) { return std::ranges::count(own, reason) == 0; });
    }
    return reasons;
}

// The nearer the miss, the sooner its reply.
std::vector<std::string> replies_to_misses(const Problem& problem, ai::Theme theme) {
    using enum ai::TryAnswer::Nearness;
    std::vector<std::string> lines;
    const auto add = [&](const std::string& conditions, const std::vector<std::string>& reply) {
        const std::string line = WrongLine{conditions, spelt_sentences(reply)}.value();
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    };
    for (const ai::Choice& solution : problem.solutions) add(write_move(solution.move), {headline(right_tile)});
    for (const ai::Choice& solution : problem.solutions)
        add("at " + write_cell(solution.move.cell), {headline(right_space)});
    add("", {headline(elsewhere), maxim_of(theme)});
    return lines;
}

// A lesson has no aid that shows the bag.
bool turns_on_the_bag(const Problem& problem, ai::Theme theme) {
    constexpr int few = 10;
    const int left = problem.game.state().bag.size() - 1;
    return left > 0 && (left <= few || theme == ai::Theme::counting || theme == ai::Theme::blocking ||
                        theme == ai::Theme::trapping);
}

}  // namespace

bool needs_farmers(const ai::Puzzle& puzzle, const State& state) {
    const auto is_farmer = [&](const PlacedFigure& figure) {
        return state.board.segment_of(figure.node).kind == SegmentKind::field;
    };
    return puzzle.theme == ai::Theme::farming || std::ranges::any_of(state.figures, is_farmer) ||
           std::ranges::any_of(ai::solutions_of(puzzle), [](const ai::Choice& solution) {
               return solution.then && solution.then->kind != MoveKind::pass &&
                      solution.then->segment.kind == SegmentKind::field;
           });
}

Leaf puzzle_leaf(const ai::Puzzle& puzzle) {
    const Problem problem = problem_of(exercise_of(puzzle)).value();
    const Game& game = problem.game;
    const Named name{"name", name_of(game.player(game.to_move()))};
    Leaf leaf{.step = stanza_headed(
                  "task", spelt_sentences({puzzle.is_exact ? say("Find the move that ends best for {name}.", {name})
                                                           : say("Find the best move for {name}.", {name}),
                                           tiles_to_come(game.state()) == 1 ? say("This is the last tile.") : "",
                                           needs_farmers(puzzle, game.state())
                                               ? say("A meeple may also go in a field, as a farmer.")
                                               : ""}))};
    write_table(leaf.table, footing_of(game, game.now()).position);
    if (turns_on_the_bag(problem, puzzle.theme)) leaf.step.put("list", "bag");
    leaf.step.put("solution", written_moves(problem.solutions.front().moves()));
    if (problem.solutions.size() > 1)
        for (const ai::Choice& solution : problem.solutions) leaf.step.add("accept", written_moves(solution.moves()));
    leaf.step.set("wrong", replies_to_misses(problem, puzzle.theme));
    std::vector<std::string> done = reasons_for_all(problem);
    done.insert(done.begin(), say("Best move!"));
    done.push_back(puzzle.is_exact ? say("No move ends better.") : maxim_of(puzzle.theme));
    leaf.step.put("done", spelt_sentences(done));
    return leaf;
}

}  // namespace bastide::ui::authoring
