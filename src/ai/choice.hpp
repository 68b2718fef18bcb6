#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rules/draw.hpp"
#include "rules/turn.hpp"

namespace bastide::ai {

/// All that one player decides at a stretch: a placement with its figure move, or else a single move.
struct Choice {
    Move move;
    std::optional<Move> then;  ///< The figure move, after a placement.

    std::vector<Move> moves() const { return then ? std::vector{move, *then} : std::vector{move}; }
    friend bool operator==(const Choice&, const Choice&) = default;
};

/// Whether the game waits for a decision that follows the tile and its figure move, such as a step of the dragon.
inline bool is_pending(const State& state) {
    const Step step = state.turn.step;
    return step != Step::tile && step != Step::figure && step != Step::over;
}

/// The legal moves where no tile is to be drawn. A search, which cannot afford the heap, keeps a `MoveList` instead.
inline std::vector<Move> moves_open(const State& state) {
    const auto moves = std::make_unique<MoveList>();
    legal_moves(state, {}, *moves);
    return {moves->begin(), moves->end()};
}

inline State before_scoring(const State& state, const Choice& choice) {
    return bastide::before_scoring(state, choice.moves());
}

inline bool will_draw(const State& state) { return can_draw(state) && !is_cut_short(state); }

/// Makes a move, and ends a short game that has had its tiles, as the table will.
inline void play_as_table(State& state, const Move& move, Events* events = nullptr) {
    bastide::play(state, move, events);
    if (state.turn.step == Step::tile && is_cut_short(state)) bastide::play(state, Move::end(), events);
}

inline void play(State& state, const Choice& choice, Events* events = nullptr) {
    play_as_table(state, choice.move, events);
    if (choice.then) play_as_table(state, *choice.then, events);
}

}  // namespace bastide::ai
