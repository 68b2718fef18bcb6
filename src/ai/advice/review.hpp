// A game looked over by the master: who was ahead, what the draws gave, and what the moves threw away.
#pragma once

#include <functional>

#include "ai/advice/hint.hpp"
#include "bastide/game.hpp"

namespace bastide::ai {

/// Luck and costs are in points of lead over the other players, or in solo of the result, as the evaluation
/// forecasts it.
struct Review {
    struct Slip {
        std::size_t moment = 0;  ///< Just before it.
        std::size_t tile = 0;    ///< The number of the turn's tile among those played, from 1.
        float cost = 0;
        Hint played;
        Hint better;
    };
    struct Account {
        float luck = 0;  ///< How much better the best move for each tile drawn was than that for an average draw.
        float cost = 0;  ///< How much worse the moves made were than the best.
        int decisions = 0;
        int sound = 0;            ///< Of those, the ones that cost next to nothing.
        std::vector<Slip> slips;  ///< The costliest few, the worst first.
    };

    /// Everyone's score had the game ended there: at the start, and after each tile's turn.
    std::vector<Scores> standings;
    BySeat<Account> accounts;  ///< A solo game has only the first.
};

/// Called from any of the review's threads, but never from two at once.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

inline constexpr std::size_t review_simulations = 400;

/// The budget is for each decision, and its threads share the decisions out. None if it is stopped.
std::optional<Review> review(const Game& game, const Budget& budget, const Progress& progress = {});

/// Who had strictly the most, if anyone.
std::optional<Seat> sole_leader(const Scores& scores, std::size_t players);

}  // namespace bastide::ai
