// The rules that people do not expect, each told only where it applies.
#pragma once

#include "ui/words/explanation.hpp"

namespace bastide::ui {

using Sentences = std::vector<std::string>;

bool has_big_meeple(std::span<const Figure> figures);

/// Who is in it, and what came of that: a tie, an outnumbered follower, a pig that earns nothing.
Sentences surprises_of_contest(const Scores& strength, std::span<const Figure> figures,
                               std::span<const Player> players);

/// How a road or city was counted. `sum` is its worth when `finished`, or else if it never is.
Sentences surprises_of_count(const Feature& feature, const Sum& sum, const Rules& rules);

/// What an unfinished shrine or monastery has to fear from its rival.
Sentences surprises_of_rivalry(const Feature& feature, const State& state);

/// Which of a field's cities pay. `payments` are its own, and `scoring` is all the final awards.
Sentences surprises_of_field(const Feature& field, std::span<const Payment> payments, std::span<const Award> scoring,
                             std::span<const Player> players, const Rules& rules);

}  // namespace bastide::ui
