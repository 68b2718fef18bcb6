// The River and River II: the order of their tiles, and the three rules of the water.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::river {

/// The river tiles still in the bag.
struct TilesLeft {
    int tiles = 0;
    bool has_fork = false;
};
TilesLeft tiles_left(const State& state);

std::optional<Objection> draw_objection(const TilesLeft& left, DesignId design);

/// Why a river tile whose sides match may still not lie there.
std::optional<Refusal> refusal(const Board& board, Tile tile);

/// Whether a river tile that may not lie on this cell now could come to: another arm can be what is in its way.
bool may_yet_reach(const State& state, Cell cell);

/// For a position: the spring is never drawn, and with no open end neither is the rest of the river.
void put_away_what_cannot_flow(State& state);

}  // namespace bastide::river
