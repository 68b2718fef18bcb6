// Why a try at a problem falls short, as facts about the table. None of them says where the solution lies.
#pragma once

#include <span>

#include "ai/advice/grounds.hpp"
#include "ai/advice/swings.hpp"
#include "ai/puzzles/try_threats.hpp"

namespace bastide::ai {

struct TryAnswer {
    /// To the nearest of the solutions.
    enum class Nearness : std::uint8_t { elsewhere, right_space, right_tile };
    /// One measure, after the try and after the solution.
    struct Gap {
        int tried = 0;
        int best = 0;
    };

    Nearness nearness = Nearness::elsewhere;
    std::optional<Gap> margin;       ///< The final one, if both end the game.
    std::optional<Threat> threat;    ///< One that the solution stops, or makes much rarer.
    std::optional<Ground> drawback;  ///< One that the solution does not have.
    std::optional<Ground> missed;    ///< What the solution is about, if the try does nothing like it.
    bool has_idea = false;           ///< The try does the like, and that is more than to claim or to build.
    std::optional<Gap> points;       ///< Scored in this turn, if the solution scores more.
    std::optional<Gap> meeples;      ///< In hand afterwards, if the solution leaves more.
    std::optional<Gap> standing;     ///< The margin if the game ended there, if the solution's is greater.
};

/// `reasons` are the grounds of the first solution, those of its idea first. Every choice must be a legal turn.
TryAnswer answer_to(const State& state, const Choice& tried, std::span<const Choice> solutions,
                    std::span<const Ground> reasons);

}  // namespace bastide::ai
