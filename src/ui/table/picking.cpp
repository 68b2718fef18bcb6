#include "ui/table/picking.hpp"

#include <numeric>

#include "rules/survey.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"

namespace bastide::ui {

Target target_of(const State& state, Move move) {
    if (const auto spot = spot_of(state, move)) return *spot;
    if (move.kind == MoveKind::place || move.kind == MoveKind::dragon) return move.cell;
    if (move.kind == MoveKind::send || move.kind == MoveKind::count) return move.quarter;
    return OffMap{};
}

std::optional<Rect> extent_of(const Board& board, const Target& target) {
    if (const auto* spot = std::get_if<Spot>(&target)) return extent_of(spot->cell);
    if (const auto* cell = std::get_if<Cell>(&target)) return extent_of(*cell);
    if (const auto* quarter = std::get_if<Quarter>(&target)) return quarter_rect({.tile_size = 1}, board, *quarter);
    return std::nullopt;
}

void play_to_scoring(State& state, Move move, Events& events) {
    play(state, move, &events);
    while (state.turn.step == Step::deploy && !state.turn.at_end) play(state, Move::pass(), &events);
}

Scores gains_from(const State& state, Move move) {
    Scores gains{};
    if (state.turn.at_end) {
        const Scores before = scores_if_ended(state);
        std::ranges::transform(scores_if_ended(before_scoring(state, {&move, 1})), before, gains.begin(), std::minus());
        return gains;
    }
    State after = state;
    Events events;
    play_to_scoring(after, move, events);
    for (const Award& award : events.awards)
        for (const Payment& payment : award.payments)
            gains[payment.seat] += award.occasion == Occasion::finished ? payment.sum.total() : 0;
    return gains;
}

Picking::Picking(const State& state, std::span<const Move> legal) {
    std::vector<std::pair<std::tuple<bool, int, Quarter>, Move>> ranked;
    for (Move move : legal) {
        const Scores gains = move.kind == MoveKind::deploy ? gains_from(state, move) : Scores{};
        const int gain = 2 * gains[state.turn.to_move] - std::reduce(gains.begin(), gains.end());  // less the others'
        ranked.push_back({{move.kind == MoveKind::pass, -gain, move.quarter}, move});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [rank, move] : ranked) offers.push_back(move);
    if (offers.size() == 1) highlighted = offers.front();
}

std::optional<Move> Picking::offer_at(const State& state, const Target& target) const {
    const auto* spot = std::get_if<Spot>(&target);
    const auto found = std::ranges::find_if(offers, [&](Move move) {
        const auto own = spot != nullptr ? spot_of(state, move) : std::nullopt;
        return own ? state.board.feature_at(*own) == state.board.feature_at(*spot) : target_of(state, move) == target;
    });
    return found == offers.end() || target == Target() ? std::nullopt : std::optional(*found);
}

}  // namespace bastide::ui
