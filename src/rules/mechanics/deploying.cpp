#include "rules/mechanics/deploying.hpp"

#include <algorithm>

#include "rules/figures.hpp"

namespace bastide::deploying {
namespace {

// Any segment off the dragon's tile would do. This is the newest, and a vacant one if possible, where a follower is
// best seen.
std::optional<NodeId> landing(const State& state, FeatureId feature) {
    std::optional<std::pair<bool, NodeId>> best;
    state.board.features().for_each_node(feature, [&](NodeId node) {
        if (state.board.tile_of(node).cell == state.dragon) return;
        const std::pair rank(std::ranges::count(state.figures, node, &PlacedFigure::node) == 0, node);
        if (!best || rank > *best) best = rank;
    });
    return best ? std::optional(best->second) : std::nullopt;
}

// Visits each follower and segment that the player to move can choose, until `wants_more` says no.
template <class Visit>
void for_each_choice(const State& state, Visit wants_more) {
    const Features& features = state.board.features();
    const auto offer = [&](FeatureId feature) {
        const auto quarter = quarter_for(features.kind(feature));
        if (!quarter || *quarter == state.count) return true;
        return std::ranges::all_of(all_figure_kinds, [&](FigureKind kind) {
            if (!state.waiting.contains({state.turn.to_move, kind, *quarter})) return true;
            const auto node = landing(state, feature);
            return !node || wants_more(kind, *node);
        });
    };
    if (!state.turn.at_end) {
        for (FeatureId feature : state.board.just_finished())
            if (!offer(feature)) return;
        return;
    }
    for (FeatureId feature : features.all(SegmentKind::field))
        if (!offer(feature)) return;
}

}  // namespace

void begin_round(State& state, Seat last) {
    state.done_deploying = {};
    state.turn.to_move = state.next_after(last);
}

bool find_player(State& state) {
    for (std::size_t asked = 0; asked < state.players; ++asked) {
        bool can_deploy = false;
        if (!state.done_deploying.has(state.turn.to_move))
            for_each_choice(state, [&](FigureKind, NodeId) {
                can_deploy = true;
                return false;
            });
        if (can_deploy) return true;
        state.turn.to_move = state.next_after(state.turn.to_move);
    }
    return false;
}

void add_moves(const State& state, MoveList& moves) {
    moves.push_back(Move::pass());
    for_each_choice(state, [&](FigureKind kind, NodeId node) {
        moves.push_back(Move::deploy(kind, state.board.segment_of(node).name, state.board.tile_of(node).cell));
        return true;
    });
}

std::optional<Objection> objection(const State& state, FigureKind kind, NodeId node) {
    const FeatureId feature = state.board.feature_of(node);
    const SegmentKind ground = state.board.features().kind(feature);
    if (!is_follower(kind)) return Objection::not_a_follower;
    if (ground == SegmentKind::river) return Objection::on_water;
    const auto quarter = quarter_for(ground);
    if (!quarter) return Objection::no_quarter_for_garden;
    if (*quarter == Quarter::market && !state.rules.farmers) return Objection::farmers_off;
    if (*quarter == Quarter::market && !state.turn.at_end) return Objection::market_opens_at_end;
    if (*quarter != Quarter::market && state.turn.at_end) return Objection::only_market_at_end;
    if (!state.turn.at_end && !state.board.is_just_finished(feature)) return Objection::not_just_finished;
    if (!state.waiting.contains({state.turn.to_move, kind, *quarter})) return Objection::none_in_quarter;
    if (*quarter == state.count) return Objection::count_in_quarter;
    if (state.board.tile_of(node).cell == state.dragon) return Objection::dragon_there;
    return std::nullopt;
}

void deploy(State& state, FigureKind kind, NodeId node) {
    const Waiting follower{state.turn.to_move, kind, *quarter_for(state.board.segment_of(node).kind)};
    take_from_city(state, std::ranges::find(state.waiting, follower) - state.waiting.begin());
    put_figure(state, follower.owner, kind, node);
    if (state.turn.at_end) state.turn.to_move = state.next_after(follower.owner);  // one at a time
}

}  // namespace bastide::deploying
