// Uniformly random play: a distinct placement, then a figure move.
#pragma once

#include "record/deal.hpp"
#include "rules/figure_moves.hpp"
#include "rules/placement.hpp"
#include "rules/turn.hpp"

namespace bastide::ai {

/// Knuth's linear congruential generator, read from its top bits: good enough for playouts, at a third of the cost.
class QuickDice {
public:
    explicit constexpr QuickDice(std::uint64_t seed) : state_(Dice(seed).next()) {}

    /// The bound must fit in 32 bits.
    constexpr std::size_t below(std::size_t bound) {
        state_ = state_ * 6364136223846793005 + 1442695040888963407;
        return (state_ >> 32) * bound >> 32;
    }

private:
    std::uint64_t state_;
};

/// Makes a random `Choice`, and tells `made` each move. `room` is working room, which a caller keeps from move to move.
template <class Made>
void play_randomly(State& state, DesignId drawn, QuickDice& dice, MoveList& room, Made made) {
    if (state.turn.step == Step::tile) {
        const Placements placements(state, drawn);
        const Move move =
            placements.empty() ? set_aside(state.rules, drawn) : Move::place(placements[dice.below(placements.size())]);
        play(state, move);
        made(move);
        if (state.turn.step != Step::figure) return;
    }
    if (state.turn.step == Step::figure)
        figure_moves(state, room);
    else
        legal_moves(state, drawn, room);
    const Move& move = room[room.size() == 1 ? 0 : dice.below(room.size())];
    play(state, move);
    made(move);
}

inline DesignId random_draw(const State& state, QuickDice& dice) {
    if (state.turn.step != Step::tile) return {};
    return state.bag.drawable()[dice.below(state.bag.drawable().size())];
}

inline void play_out(State& state, QuickDice& dice, MoveList& room) {
    while (state.turn.step != Step::over)
        play_randomly(state, random_draw(state, dice), dice, room, [](const Move&) {});
}

}  // namespace bastide::ai
