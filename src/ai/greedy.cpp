#include <limits>

#include "ai/baselines.hpp"
#include "record/deal.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {

Choice greedy_choice(const State& state, DesignId drawn, std::uint64_t seed) {
    std::vector<Choice> best;
    int best_margin = std::numeric_limits<int>::min();
    const auto consider = [&](const Choice& choice, const State& after) {
        const int margin = margin_of(state.rules, scores_if_ended(after), state.turn.to_move);
        if (margin > best_margin) best.clear();
        best_margin = std::max(best_margin, margin);
        if (margin == best_margin) best.push_back(choice);
    };

    MoveList moves;
    MoveList figure_moves;
    State moved = state;
    State after = state;
    legal_moves(state, drawn, moves);
    for (Move move : moves) {
        moved.assign(state);
        play(moved, move);
        if (move.kind != MoveKind::place) {
            consider({move}, moved);
            continue;
        }
        legal_moves(moved, drawn, figure_moves);
        for (Move figure_move : figure_moves) {
            after.assign(moved);
            play(after, figure_move);
            consider({move, figure_move}, after);
        }
    }
    return best[Dice(seed).below(best.size())];
}

}  // namespace bastide::ai
