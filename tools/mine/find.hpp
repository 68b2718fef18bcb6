// A moment of a game that may make a puzzle.
#pragma once

#include "ai/puzzles/idea.hpp"
#include "ai/puzzles/turn_code.hpp"
#include "ai/tuning.hpp"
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
    bool decides = false;  ///< The tile is the last, and every other move has a worse result: no win, or no draw.
    float appeal = 0;      ///< Of two of a kind, the one with more is tried first.
    int rating = 0;

    State state() const {
        State now = new_game({}, 2);
        for (const ai::Choice& turn : turns) ai::play(now, turn);
        return now;
    }
};

/// Its own, so that tuning the master for speed does not change what a seed mines.
inline constexpr float mining_caution = 1.5F;
inline ai::Tuning mining_tuning(Level level) {
    ai::Tuning tuning = ai::tuning_of(level);
    tuning.caution = mining_caution;
    return tuning;
}

inline bool is_last_tile(const State& state) { return state.bag.size() == 1; }
inline bool is_endgame(const Find& find) { return find.turns.size() == ai::turns_a_base_game - 1; }

}  // namespace bastide::mine
