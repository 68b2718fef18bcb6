#pragma once

#include <optional>
#include <vector>

#include "rules/turn.hpp"

namespace bastide::ai {

/// All that one player decides at a stretch: a placement with its figure move, or else a single move.
struct Choice {
    Move move;
    std::optional<Move> then;  ///< The figure move, after a placement.

    std::vector<Move> moves() const { return then ? std::vector{move, *then} : std::vector{move}; }
    friend bool operator==(const Choice&, const Choice&) = default;
};

inline State before_scoring(const State& state, const Choice& choice) {
    return bastide::before_scoring(state, choice.moves());
}

inline void play(State& state, const Choice& choice, Events* events = nullptr) {
    bastide::play(state, choice.move, events);
    if (choice.then) bastide::play(state, *choice.then, events);
}

}  // namespace bastide::ai
