#include "ai/census.hpp"

#include <numeric>

#include "ai/random_play.hpp"
#include "rules/setup.hpp"

namespace bastide::ai {
namespace {

struct Ply {
    State placed;
    State after;
    MoveList figure_moves;
};

std::uint64_t count_sequences(const State& state, std::span<Ply> plies) {
    if (state.turn.step != Step::tile) return 0;
    Ply& ply = plies.front();
    std::uint64_t count = 0;
    const std::span<const DesignId> drawable = state.bag.drawable();
    for (std::size_t copy = 0; copy < drawable.size(); copy += state.bag.count(drawable[copy])) {
        Placements(state, drawable[copy]).for_each([&](Tile tile) {
            ply.placed.assign(state);
            play(ply.placed, Move::place(tile));
            figure_moves(ply.placed, ply.figure_moves);
            if (plies.size() == 1) {
                count += ply.figure_moves.size();
                return;
            }
            for (const Move& move : ply.figure_moves) {
                ply.after.assign(ply.placed);
                play(ply.after, move);
                count += count_sequences(ply.after, plies.subspan(1));
            }
        });
    }
    return count;
}

}  // namespace

std::uint64_t count_turn_sequences(const State& state, int turns) {
    std::vector<Ply> plies(turns);
    return plies.empty() ? 1 : count_sequences(state, plies);
}

Census take_census(const Rules& rules, std::size_t players, std::size_t games, std::uint64_t seed) {
    const State start = new_game(rules, players);
    State state = start;
    MoveList room;
    QuickDice dice(seed);
    Census census;
    for (std::size_t game = 0; game < games; ++game) {
        int figures = 0;
        for (state.assign(start); state.turn.step != Step::over;) {
            const DesignId drawn = random_draw(state, dice);
            if (const std::size_t choices = state.turn.step == Step::tile ? Placements(state, drawn).size() : 0)
                census.placements.add(static_cast<double>(choices));
            play_randomly(state, drawn, dice, room,
                          [&](const Move& move) { figures += move.kind == MoveKind::figure; });
        }
        census.figures.add(figures);
        census.points.add(std::accumulate(state.scores.begin(), state.scores.end(), 0));
    }
    return census;
}

}  // namespace bastide::ai
