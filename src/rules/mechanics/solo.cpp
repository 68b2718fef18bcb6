#include "rules/mechanics/solo.hpp"

#include <algorithm>

#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"

namespace bastide::solo {
namespace {

using Totals = std::array<int, solo_seats>;

Totals totals_of(const State& state) { return {state.scores[0], state.scores[1], state.scores[2]}; }

bool pays(Set<Seat> leaders, const Totals& totals) {
    for (std::size_t player = 0; player < solo_seats; ++player)
        if (leaders.has(seat(player)) && totals[player] == std::ranges::min(totals)) return true;
    return false;
}

bool calls_for_meeple(const State& state) {
    const Board::LaidTile& tile = state.board.last();
    for (std::size_t segment = 0; segment < tile.layout->segments.size(); ++segment) {
        const FeatureId feature = state.board.feature_of(tile.node(static_cast<SegmentIndex>(segment)));
        if (!standing_objection(state, FigureKind::meeple, feature)) return true;
    }
    return false;
}

// Tries the orders in which some features can be scored.
class Orders {
public:
    explicit Orders(const State& state) {
        for (FeatureId feature : state.board.just_finished())
            if (!objection(state, feature))
                prizes_.push_back(
                    {leaders_in(state, feature), worth(state.rules, tally(state.board, feature), true).total()});
    }

    /// `scored` has a bit for each feature that is done with.
    bool differ(const Totals& totals, std::size_t scored = 0) {
        std::optional<Totals>& seen = seen_[scored];
        if (seen == totals) return false;
        if (seen && scored + 1 == std::size_t{1} << prizes_.size()) return true;
        seen = totals;
        for (std::size_t next = 0; next < prizes_.size(); ++next)
            if ((scored >> next & 1) == 0 && differ(after(prizes_[next], totals), scored | std::size_t{1} << next))
                return true;
        return false;
    }

private:
    static constexpr std::size_t most = 10;  // a tile's four roads or cities, and the base game's six monasteries

    struct Prize {
        Set<Seat> leaders;
        int points = 0;
    };

    static Totals after(Prize prize, Totals totals) {
        if (!pays(prize.leaders, totals)) return totals;
        for (std::size_t player = 0; player < solo_seats; ++player)
            totals[player] += prize.leaders.has(seat(player)) ? prize.points : 0;
        return totals;
    }

    FixedList<Prize, most> prizes_;
    std::array<std::optional<Totals>, std::size_t{1} << most> seen_;  // so that orders that meet are followed once
};

}  // namespace

void note_last_turn(State& state) {
    state.turn.is_last = state.in_supply(state.turn.owner, FigureKind::meeple) == 0 && calls_for_meeple(state);
}

bool must_place_meeple(const State& state) {
    return state.rules.solo && state.in_supply(state.turn.owner, FigureKind::meeple) > 0 && calls_for_meeple(state);
}

void withhold(const State& state, FeatureId feature, Worth& sum) {
    // Between turns, a finished feature is held only in a position, and the final scoring pays it in full.
    if (state.turn.step == Step::tile || !state.board.is_just_finished(feature)) return;
    if (pays(leaders_in(state, feature), totals_of(state))) return;
    for (ScoreLine& line : sum.lines) line.each = 0;
    sum.remarks = {Remark::not_last};
}

bool order_matters(const State& state) {
    const auto waits = [&](FeatureId feature) { return !objection(state, feature); };
    return std::ranges::count_if(state.board.just_finished(), waits) > 1 && Orders(state).differ(totals_of(state));
}

void add_moves(const State& state, MoveList& moves) {
    for (FeatureId feature : state.board.just_finished()) {
        const PlacedFigure* meeple =
            find_figure(state, [&](const PlacedFigure& figure) { return stands_in(state, figure, feature); });
        if (meeple != nullptr)
            moves.push_back(
                Move::score(state.board.segment_of(meeple->node).name, state.board.tile_of(meeple->node).cell));
    }
}

std::optional<Objection> objection(const State& state, FeatureId feature) {
    if (!state.board.is_just_finished(feature)) return Objection::not_just_finished;
    if (!state.board.features().is_occupied(feature)) return Objection::nothing_to_score;
    return std::nullopt;
}

}  // namespace bastide::solo
