// The grounds that have to do with being first or largest: challenges and titles.
#pragma once

#include "ai/advice/grounds.hpp"
#include "ai/advice/lookout.hpp"

namespace bastide::ai {

/// That this follower loses a challenge, as told to a player.
Ground ground_of_loser(Figure loser, Seat player);

/// The challenges that a player is in after a choice, and that it began or changed.
std::vector<Ground> grounds_of_challenges(const State& before, const State& after, Seat player);

/// The titles that the turn takes, or makes harder to take.
std::vector<Ground> grounds_of_titles(const State& before, const Sequel& sequel);

}  // namespace bastide::ai
