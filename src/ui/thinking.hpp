// The effects that set the computer thinking, each with the input that answers it later.
#pragma once

#include <memory>
#include <vector>

#include "bastide/game.hpp"

namespace bastide::ai {
struct Hint;
struct Review;
}  // namespace bastide::ai

namespace bastide::ui {

/// Ties an answer to the thinking that was asked for.
enum class Ticket : std::uint32_t {};

/// What the player to move can see, which is neither the seed nor the deck.
struct Situation {
    std::shared_ptr<const State> state;
    DesignId drawn{};        ///< At the tile step.
    std::uint32_t seed = 0;  ///< For the computer's own dice.
};

struct ChooseMove {
    Ticket ticket{};
    Level level = Level::master;
    Situation situation;
};
struct MoveChosen {
    Ticket ticket{};
    std::vector<Move> moves;  ///< A placement and its figure move, or a single move.
};

struct FindHints {
    Ticket ticket{};
    Situation situation;
};
struct HintsFound {
    Ticket ticket{};
    std::shared_ptr<const std::vector<ai::Hint>> hints;  ///< At least one, the best first.
};

/// Answered by `ReviewProgressed` as it goes, and then by `Reviewed`.
struct ReviewGame {
    Ticket ticket{};
    std::shared_ptr<const Game> game;
};
struct ReviewProgressed {
    Ticket ticket{};
    std::size_t done = 0;
    std::size_t total = 0;
    std::shared_ptr<const ai::Review> review;  ///< Of the moves that have been looked over so far.
};
struct Reviewed {
    Ticket ticket{};
    std::shared_ptr<const ai::Review> review;
};

/// Has the master compare whole turns, each a placement and its figure move.
struct WeighTry {
    Ticket ticket{};
    Situation situation;
    std::vector<Move> best;
    std::vector<Move> tried;
    std::vector<Move> played;  ///< In the game that the position is from. It may be empty.
};
/// In points of lead lost against `WeighTry::best`, so below 0 for a turn that looks better still.
struct TryWeighed {
    Ticket ticket{};
    float tried_cost = 0;
    float played_cost = 0;
};

/// An answer that is already on its way may still come.
struct StopThinking {
    Ticket ticket{};
};

}  // namespace bastide::ui
