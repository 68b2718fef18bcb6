// How puzzles are made gentle for children and newcomers.
#pragma once

#include "ai/puzzles/puzzle.hpp"
#include "ui/progress/learner.hpp"

namespace bastide::ui {

/// Of a round of puzzles, and of a day's practice.
int round_length(const Learner& learner);

int tiles_in(const ai::Puzzle& puzzle);
/// On the table, or in the model answer.
bool has_farmer(const ai::Puzzle& puzzle);

/// How ill a puzzle suits somebody, in points of rating. A child wants the smallest and easiest; anybody else one
/// near `rating`, and small while they are new. `ahead` puzzles come before it that `learner` doesn't know of.
int misfit_of(const ai::Puzzle& puzzle, const Learner& learner, int rating, std::size_t ahead);

}  // namespace bastide::ui
