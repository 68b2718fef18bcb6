// Holds each claim of a hint against the plain scoring.
#pragma once

#include "ai/advice/grounds.hpp"
#include "support/plain_table.hpp"

namespace bastide::test {

using Claim = ai::Ground::Kind;

/// One game, kept both ways.
struct Twin {
    State state;
    PlainGame plain;

    void play(const std::vector<Move>& moves) {
        for (Move move : moves) {
            bastide::play(state, move);
            plain.play(move);
        }
    }
};

/// Fails the test if a choice has no reason, a false one, or points untold. Adds its kinds of claim to `seen`.
void audit(const Twin& game, const ai::Choice& choice, std::set<Claim>& seen);

}  // namespace bastide::test
