#include "rules/mechanics/cult.hpp"

#include <algorithm>

#include "rules/figures.hpp"

namespace bastide::cult {
namespace {

constexpr SegmentName any_building{SegmentKind::monastery};

FixedList<NodeId, 8> buildings_near(const Board& board, Cell cell, bool shrines) {
    FixedList<NodeId, 8> found;
    for (Cell near : cells_round(cell))
        if (const auto node = board.find(near, any_building); node && board.segment_of(*node).name.is_shrine == shrines)
            found.push_back(*node);
    return found;
}

}  // namespace

std::optional<Refusal> refusal(const Board& board, Tile tile) {
    const auto building = layout_of(tile).find(any_building);
    if (!building) return std::nullopt;
    const bool is_shrine = layout_of(tile)[*building].name.is_shrine;
    const auto refuse = [&](Cell beset, bool by_shrines) {
        return Refusal{by_shrines ? Objection::near_two_shrines : Objection::near_two_monasteries, Move::place(tile),
                       beset};
    };

    const auto rivals = buildings_near(board, tile.cell, !is_shrine);
    if (rivals.empty()) return std::nullopt;
    if (rivals.size() > 1) return refuse(tile.cell, !is_shrine);
    const Cell rival = board.tile_of(rivals[0]).cell;
    if (!buildings_near(board, rival, is_shrine).empty()) return refuse(rival, is_shrine);
    return std::nullopt;
}

std::optional<FeatureId> rival_of(const Board& board, FeatureId feature) {
    if (board.features().kind(feature) != SegmentKind::monastery) return std::nullopt;
    const auto own = static_cast<NodeId>(feature);
    const auto rivals = buildings_near(board, board.tile_of(own).cell, !board.segment_of(own).name.is_shrine);
    return rivals.empty() ? std::nullopt : std::optional(board.feature_of(rivals[0]));
}

void win_challenge(State& state, FeatureId scored, Events* events) {
    const auto rival = rival_of(state.board, scored);
    if (!rival || state.board.features().is_finished(*rival)) return;
    send_home_all(state, Homecoming::Cause::challenge, events,
                  [&](const PlacedFigure& figure) { return stands_in(state, figure, *rival); });
}

}  // namespace bastide::cult
