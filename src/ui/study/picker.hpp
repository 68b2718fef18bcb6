#pragma once

#include "ui/progress/learner.hpp"

namespace bastide::ai {
struct Puzzle;
}  // namespace bastide::ai

namespace bastide::ui {

/// Finds questions and puzzles that suit a person, and never the same twice. The learner must outlive it.
class Picker {
public:
    Picker(const Learner& learner, std::uint64_t seed);

    /// Something new, that is not far above them and needs nothing that they have not been taught. If a theme has no
    /// such puzzle, its easiest; and after all the new ones, those that they have tried.
    std::optional<Exercise> for_practice(Subject subject);
    /// As hard as they can take.
    Exercise question_on(ScoringTopic topic);

private:
    int cost_of(const ai::Puzzle& puzzle) const;
    std::optional<Exercise> puzzle_on(ai::Theme theme);

    const Learner& learner_;
    int rating_;
    bool knows_fields_;
    Dice dice_;
    std::vector<const ai::Puzzle*> used_;  ///< With the daily puzzle, which must not be spoilt.
};

}  // namespace bastide::ui
