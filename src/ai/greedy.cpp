#include <limits>

#include "ai/baselines.hpp"
#include "record/deal.hpp"
#include "rules/scoring.hpp"

namespace bastide::ai {
namespace {

int lead_if_ended(const State& state, Seat player) {
    Scores scores = state.turn.step == Step::over ? state.scores : scores_if_ended(state);
    const int own = std::exchange(scores[player], 0);
    return own - std::ranges::max(scores);
}

}  // namespace

Choice greedy_choice(const State& state, DesignId drawn, std::uint64_t seed) {
    std::vector<Choice> best;
    int best_lead = std::numeric_limits<int>::min();
    const auto consider = [&](const Choice& choice, const State& after) {
        const int lead = lead_if_ended(after, state.turn.to_move);
        if (lead > best_lead) best.clear();
        best_lead = std::max(best_lead, lead);
        if (lead == best_lead) best.push_back(choice);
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
