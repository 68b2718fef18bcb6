// A game looked over by the master: who was ahead, what the draws gave, and what the moves threw away.
#pragma once

#include <functional>

#include "ai/advice/hint.hpp"
#include "ai/advice/swings.hpp"
#include "ai/puzzles/theme.hpp"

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
        std::optional<Theme> theme;
        /// Worth asking its maker about: a person laid the tile, a longer look finds the better move clearly better,
        /// and no costlier question is about the same missed chance.
        bool is_question = false;
    };
    struct Loss {
        std::size_t tile = 0;
        float cost = 0;
    };
    struct Account {
        float luck = 0;  ///< How much better the best move for each tile drawn was than that for an average draw.
        float cost = 0;  ///< How much worse the moves made were than the best.
        int decisions = 0;
        int sound = 0;             ///< Of those, the ones that cost next to nothing.
        std::vector<Slip> slips;   ///< The costliest few, the worst first.
        std::vector<Loss> losses;  ///< One for each decision.
        bool is_complete = false;  ///< Until it is, it has no slips, and its sums are of the decisions so far.
    };

    std::vector<Scores> standings;  ///< See `standings_of`.
    BySeat<Account> accounts;       ///< A solo game has only the first.
};

/// Called from any of the review's threads, but never from two at once.
using ReviewWatcher = std::function<void(const Review& so_far, std::size_t done, std::size_t total)>;

inline constexpr std::size_t most_slips = 5;
inline constexpr std::size_t review_simulations = 400;
/// How many times as much each of two moves is given, when they are set against each other.
inline constexpr std::size_t longer_look = 2;

/// The budget is for each decision, and its threads share the decisions out. It goes seat by seat, people before
/// computers, and never changes an account that is complete. None if it is stopped.
std::optional<Review> review(const Game& game, const Budget& budget, const ReviewWatcher& watcher = {});

}  // namespace bastide::ai
