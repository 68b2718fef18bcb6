// "Who scores how much?" A question is a small game at its very end, and the engine answers it.
#pragma once

#include "bastide/game.hpp"
#include "rules/state.hpp"
#include "ui/progress/exercise.hpp"

namespace bastide::ui {

struct QuizQuestion {
    /// A position. Where the answer depends on how the last turn goes, that follows, from the tile to the end.
    Game game;
    std::size_t scored_at = 0;  ///< The moment that the first points come with, or 0 without a last turn.
    std::vector<Award> awards;
    Scores answer{};

    const std::vector<Player>& players() const { return game.players(); }
    bool has_last_turn() const { return game.now() > 0; }
    /// What is asked about: the table with every tile placed, and nothing scored.
    const State& state() const { return game.state(has_last_turn() ? 1 : 0); }
    /// The same when the princess, the dragon and the City have had their say.
    State state_as_scored() const;
    /// The feature of the position's first figure is the one that the table was made for.
    Spot subject() const { return game.record().position->figures.front().spot; }
    /// The subject's kind. A teacher's table with no figure has no subject, and passes for one about roads.
    SegmentKind about() const;
};

inline constexpr int most_points_in_quiz = 99;

/// None if the game is not of that shape, is too large to ask about, or scores nothing.
std::optional<QuizQuestion> question_from(const Game& game);
/// For a teacher's, which may be of any size, and have no figure and no award. It keeps no title and no names.
std::optional<QuizQuestion> any_question_from(const Game& game);

/// Its code is the game's record on one line, so it can be read for as long as records can.
Exercise exercise_of(const QuizQuestion& question);
/// In its disguise, with the players named in the language being spoken.
std::optional<QuizQuestion> question_in(const Exercise& exercise);

/// "Red 8, Blue 0".
std::string answer_of(const QuizQuestion& question);

}  // namespace bastide::ui
