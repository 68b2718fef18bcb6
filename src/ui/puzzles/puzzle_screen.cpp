// A round's puzzle, as a problem at the table.
#include "record/turning.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/tableau.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// A window is wider than it is high, so a long board lies across it. A large one stays so even in disguise.
int turns_for(const Game& game, int disguise) {
    constexpr float fits_either_way = 5;
    constexpr float legible_either_way = 8;
    const Rect tiles = Tableau(game.state(), game.players()).bounds();
    const float length = std::max(tiles.width, tiles.height);
    if (length <= fits_either_way || tiles.width == tiles.height) return disguise;
    const bool stays_across = length > legible_either_way && disguise != 0;
    return (tiles.height > tiles.width ? 1 : 0) + (stays_across ? 2 : disguise);
}

std::vector<std::string> notes_on(const Round& round) {
    std::vector<std::string> notes{say("Puzzle’s rating: about {rating}", {{"rating", round.current().rating}})};
    if (const std::optional<int> change = round.rating_change())
        notes.push_back(say("Your rating: {rating} ({change})", {{"rating", round.rating()},
                                                                 {"change", (*change < 0   ? "−"
                                                                             : *change > 0 ? "+"
                                                                                           : "±") +
                                                                                std::to_string(std::abs(*change))}}));
    return notes;
}

std::string heading_of(const Round& round) {
    return round.plan().length == 1 ? round.plan().title : say("Puzzle {place}", {{"place", round.heading()}});
}

}  // namespace

std::optional<Problem> problem_of(const Exercise& exercise) {
    const ai::Puzzle* puzzle = ai::puzzle_called(exercise.code);
    if (puzzle == nullptr) return std::nullopt;
    const Game plain = ai::game_of(*puzzle);
    const int turns = turns_for(plain, exercise.disguise.quarter_turns);
    Problem problem{
        disguised(plain, turns, exercise.disguise.colour_shift, [](Colour colour) { return name_of(colour); }),
        ai::solutions_of(*puzzle), puzzle->is_exact};
    for (ai::Choice& choice : problem.solutions) choice = {turned(choice.move, turns), turned(*choice.then, turns)};
    problem.idea = ai::idea_of(*puzzle);
    if (std::optional<Spot>& spot = problem.idea->feature) spot->cell = turned(spot->cell, turns);
    return problem;
}

ScreenPtr puzzle_screen(std::shared_ptr<Round> round) {
    std::optional<Problem> problem = problem_of(round->current());
    if (!problem) return nullptr;
    round->illustrate(Tableau(problem->game.state(), problem->game.players()));
    problem->heading = heading_of(*round);
    if (const std::optional<int> left = round->lives_left()) {
        problem->lives = {*left, *round->plan().lives};
        problem->has_hints = false;
    } else if (round->plan().length != 1) {
        problem->skip = [round](App& app) { round->skip(app); };
    }
    const auto notes = std::make_shared<std::vector<std::string>>();
    problem->marked = [round, notes](App& app, Grade grade) {
        round->mark(app, grade);
        if (!Learner(app).is_child()) *notes = notes_on(*round);
    };
    problem->found_later = [round](App& app) { round->note_found(app); };
    problem->notes = [notes] { return *notes; };
    problem->go_on = [round](App& app) { round->go_on(app); };
    problem->leave = [round = std::move(round)](App& app) { round->leave(app); };
    return problem_screen(std::move(*problem));
}

}  // namespace bastide::ui
