// Which puzzles come, and in what order: near a rating, by theme, the day's, or ever harder.
#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/problem.hpp"

namespace bastide::ui {

inline constexpr int lives_in_a_run = 3;

Exercise exercise_of(const ai::Puzzle& puzzle);
/// In disguise, if they have tried it.
Exercise exercise_for(const Learner& learner, const ai::Puzzle& puzzle, Dice& dice);
/// Its table, solutions and idea, in its disguise. None if this version has no such puzzle.
std::optional<Problem> problem_of(const Exercise& exercise);

/// One that has not come up `so_far`: an untried one, unless all of those lie far off. A tried one is disguised.
std::optional<Exercise> puzzle_near(const Learner& learner, int rating, std::optional<ai::Theme> theme,
                                    std::span<const Trial> so_far, Dice& dice);
/// From the middle third by rating. The date alone decides, and none comes again until all of those have.
const ai::Puzzle& daily_puzzle(Day day);

RoundPlan rated_round(App& app, std::optional<ai::Theme> theme = std::nullopt);
RoundPlan daily_round(const App& app);
/// No puzzle of it is easier than the one before.
RoundPlan run_round(App& app);

}  // namespace bastide::ui
