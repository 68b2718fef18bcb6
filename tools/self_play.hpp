// Games of the evaluation against itself, and what they teach.
#pragma once

#include "ai/evaluation/judge.hpp"
#include "least_squares.hpp"
#include "record/deal.hpp"

namespace bastide::fit {

/// The unknowns are the weights: term by term, and within a term stage by stage.
inline constexpr std::size_t unknown_count = ai::term_count * ai::stages.size();

/// Plays a game, each turn by the evaluation alone, and adds a sample for every position in it: the terms of the
/// player to move less those of the rest, and the lead that followed. Returns the mean final score.
/// What followed is, by the share `lambda`, what followed the next position, and for the rest that one's forecast.
double learn_from_game(ai::Judge& judge, State state, Dice& dice, float lambda, LeastSquares& samples);

}  // namespace bastide::fit
