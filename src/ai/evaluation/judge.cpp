#include "ai/evaluation/judge.hpp"

#include <limits>

#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/mechanics/dragon.hpp"
#include "rules/placement.hpp"

namespace bastide::ai {
namespace {

Outlook final_outlook(const State& state) {
    Outlook outlook{};
    std::ranges::transform(state.scores, outlook.begin(), [](int points) { return static_cast<float>(points); });
    return outlook;
}

// Four sums side by side, which the compiler can do in one instruction; it may not reorder a single sum.
float weighted_sum(const Terms& terms, const Terms& weights) {
    std::array<float, 4> sums{};
    constexpr std::size_t in_fours = term_count / 4 * 4;
    for (std::size_t term = 0; term < in_fours; term += 4)
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += terms[term + lane] * weights[term + lane];
    for (std::size_t term = in_fours; term < term_count; ++term) sums[0] += terms[term] * weights[term];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

}  // namespace

float lead_of(const State& state, const Outlook& outlook, Seat player) {
    if (state.players == 1) return outlook[player];
    float best = std::numeric_limits<float>::lowest();
    float total = 0;
    for (std::size_t rival = 0; rival < state.players; ++rival) {
        if (seat(rival) == player) continue;
        best = std::max(best, outlook[rival]);
        total += outlook[rival];
    }
    return outlook[player] - (best + total / static_cast<float>(state.players - 1)) / 2;
}

BetweenStages between_stages(const State& state) {
    return phase_at(static_cast<float>(state.bag.size()) / static_cast<float>(state.players - state.departed.size()));
}

void Judge::take_stock(const State& state) {
    fitting_.match(state.bag);
    weights_now_ = weights_at(weights_, between_stages(state));
}

void Judge::survey(const State& state) {
    take_stock(state);
    frontier_.read(state);
    prospects_.survey(state, frontier_, fitting_);
}

Outlook Judge::weigh(const State& state) {
    if (state.turn.step == Step::over) return final_outlook(state);
    counter_.count(state);
    Outlook outlook{};
    for (std::size_t player = 0; player < state.players; ++player)
        outlook[player] = counter_.points(seat(player)) + weighted_sum(counter_.terms(seat(player)), weights_now_);
    return outlook;
}

Outlook Judge::outlook(const State& state) {
    if (state.turn.step != Step::over) survey(state);
    return weigh(state);
}

std::vector<Option>& Judge::options(const State& state, DesignId drawn) {
    options_.clear();
    if (state.turn.step == Step::tile) {
        add_placements(state, drawn);
    } else if (state.turn.step == Step::figure) {
        survey(state);
        add_figure_moves(state, std::nullopt);
    } else {
        survey(state);
        legal_moves(state, drawn, moves_);
        for (Move step : moves_) options_.push_back({{step}, after_step(state, step, 0)});
    }
    return options_;
}

Option Judge::best(const State& state, DesignId drawn) {
    return std::ranges::max(options(state, drawn), {},
                            [&](const Option& option) { return lead_of(state, option.outlook, state.turn.to_move); });
}

void Judge::play_through(State& state, const Choice& choice) {
    play(state, choice);
    walk_dragon(state);
}

void Judge::walk_dragon(State& state) {
    while (state.turn.step == Step::dragon) play(state, best(state, {}).choice);
}

void Judge::add_placements(const State& state, DesignId drawn) {
    const Placements placements(state, drawn);
    if (placements.empty()) {
        const Choice choice{set_aside(state.rules, drawn)};
        placed_.assign(state);
        play(placed_, choice);
        options_.push_back({choice, outlook(placed_)});
        return;
    }
    before_.read(state);
    placements.for_each([&](Tile tile) {
        if (options_.size() >= always_weighed && meter_ != nullptr && (was_hurried_ || meter_->is_out_of_time())) {
            was_hurried_ = true;
            return;
        }
        placed_.assign(state);
        bastide::play(placed_, Move::place(tile));
        if (options_.empty()) take_stock(placed_);
        if (can_draw(placed_) || placed_.dragon) {  // or else the game is about to end, and its scores say it all
            frontier_ = before_;
            frontier_.add_last_tile(placed_);
            prospects_.survey(placed_, frontier_, fitting_);
        }
        add_figure_moves(placed_, Move::place(tile));
    });
}

void Judge::add_figure_moves(const State& placed, std::optional<Move> placement) {
    figure_moves(placed, moves_);
    ported_.clear();
    for (Move move : moves_) {
        // A portal reaches every segment of a feature, and one of them will do.
        if (move.through_portal &&
            !ported_.add_once({placed.board.feature_of(*placed.board.find(move.cell, move.segment)), move.figure}))
            continue;
        after_[0].assign(placed);
        bastide::play(after_[0], move);
        options_.push_back({placement ? Choice{*placement, move} : Choice{move}, weigh(after_[0])});
    }
}

Outlook Judge::after_step(const State& state, Move step, std::size_t depth) {
    State& walked = after_[depth];
    walked.assign(state);
    bastide::play(walked, step);
    if (walked.turn.step != Step::dragon) return weigh(walked);

    const Seat mover = walked.turn.to_move;
    std::optional<Outlook> chosen;
    for (Side side : all_sides) {
        const Cell to = beside(*walked.dragon, side);
        if (dragon::step_objection(walked, to)) continue;
        const Outlook reached = after_step(walked, Move::dragon(to), depth + 1);
        if (!chosen || lead_of(walked, reached, mover) > lead_of(walked, *chosen, mover)) chosen = reached;
    }
    return *chosen;
}

}  // namespace bastide::ai
