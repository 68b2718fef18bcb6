// A moment of a game that may make a puzzle.
#pragma once

#include "ai/puzzles/idea.hpp"
#include "rules/setup.hpp"

namespace bastide::mine {

/// What a ranking of all the moves comes to.
struct Answer {
    std::vector<ai::Choice> solutions;  ///< The best first.
    ai::Choice runner_up;
    float gap = 0;  ///< In points, from the best to the runner-up.
    ai::Idea idea;
};

struct Find {
    std::size_t game = 0;
    std::vector<ai::Choice> turns;
    DesignId tile{};
    int spaces = 0;  ///< That the tile fits.
    Answer answer;
    float appeal = 0;  ///< Of two of a kind, the one with more is tried first.
    int rating = 0;

    State state() const {
        State now = new_game({}, 2);
        for (const ai::Choice& turn : turns) ai::play(now, turn);
        return now;
    }
};

inline bool is_last_tile(const State& state) { return state.bag.size() == 1; }

}  // namespace bastide::mine
