#include "rules/mechanics/river.hpp"

#include "rules/setup.hpp"

namespace bastide::river {

namespace {

struct End {
    Cell tile;
    Cell front;  // the empty cell that the water runs into
};

bool is_fork(DesignId design) { return std::ranges::count(design_of(design).layouts[0].sides, Terrain::river) == 3; }
bool is_last_lake(DesignId design) { return id_of(design) == "RA10" || id_of(design) == "RB12"; }

bool flows(Tile tile, Side side) { return layout_of(tile).terrain(side) == Terrain::river; }

// The side at which a bend's water leaves, given the other one. Straight tiles and the fork have none.
std::optional<Side> round_the_bend(Tile tile, Side from) {
    const Side left = rotated(from, Rotation::r90);
    if (flows(tile, opposite(from)) || flows(tile, left) == flows(tile, opposite(left))) return std::nullopt;
    return flows(tile, left) ? left : opposite(left);
}

// The open ends once `added` lies on the board too. Asking the board, and keeping no list, suits positions as well.
template <class Visit>
void for_each_end(const Board& board, std::optional<Tile> added, Visit visit) {
    const auto visit_ends_of = [&](Tile tile) {
        for (Side side : all_sides) {
            const Cell front = beside(tile.cell, side);
            if (flows(tile, side) && board.at(front) == nullptr && !(added && added->cell == front))
                visit(End{tile.cell, front});
        }
    };
    for (const Tile& tile : board.tiles())
        if (design_of(tile.design).is_river()) visit_ends_of(tile);
    if (added) visit_ends_of(*added);
}

std::optional<Cell> hemmed_in(const Board& board, Tile added) {
    FixedList<End, 48> ends;  // both rivers, with every tile lying apart, have 43
    for_each_end(board, added, [&](End end) { ends.push_back(end); });
    for (const End& end : ends) {
        for (Side side : all_sides) {
            const Cell near = beside(end.front, side);
            if (near == end.tile) continue;
            if (near == added.cell || board.at(near) != nullptr) return end.front;
            if (std::ranges::find(ends, near, &End::front) != ends.end()) return end.front;
        }
    }
    return std::nullopt;
}

}  // namespace

TilesLeft tiles_left(const State& state) {
    TilesLeft left;
    if (!state.rules.has_river()) return left;
    for (DesignId design : all_designs) {
        if (state.bag.count(design) == 0 || !design_of(design).is_river()) continue;
        left.tiles += state.bag.count(design);
        left.has_fork |= is_fork(design);
    }
    return left;
}

std::optional<Objection> draw_objection(const TilesLeft& left, DesignId design) {
    if (left.tiles == 0) return std::nullopt;
    if (!design_of(design).is_river()) return Objection::river_comes_first;
    if (left.has_fork && !is_fork(design)) return Objection::fork_comes_first;
    if (left.tiles > 1 && is_last_lake(design)) return Objection::lake_comes_last;
    return std::nullopt;
}

std::optional<Refusal> refusal(const Board& board, Tile tile) {
    const Move move = Move::place(tile);
    std::optional<Side> upstream;
    for (Side side : all_sides) {
        if (!flows(tile, side) || board.at(beside(tile.cell, side)) == nullptr) continue;
        if (upstream) return Refusal{Objection::river_joins_twice, move, beside(tile.cell, side), side};
        upstream = side;
    }
    if (!upstream) return Refusal{Objection::river_not_continued, move, tile.cell};

    // Two bends turn the same way exactly when their free ends point to the same side.
    const Board::LaidTile& before = *board.at(beside(tile.cell, *upstream));
    const auto bend = round_the_bend(tile, *upstream);
    if (bend && bend == round_the_bend(before, opposite(*upstream)))
        return Refusal{Objection::river_u_turn, move, before.cell, *bend};

    if (const auto cell = hemmed_in(board, tile)) return Refusal{Objection::river_no_room, move, *cell};
    return std::nullopt;
}

bool may_yet_reach(const State& state, Cell cell) {
    if (tiles_left(state).tiles == 0) return false;
    bool is_front = false;
    bool has_other_arm = false;
    for_each_end(state.board, std::nullopt, [&](End end) { (end.front == cell ? is_front : has_other_arm) = true; });
    return is_front && has_other_arm;
}

void put_away_what_cannot_flow(State& state) {
    bool has_open_end = false;
    for_each_end(state.board, std::nullopt, [&](End) { has_open_end = true; });
    for (DesignId design : all_designs) {
        if (design_of(design).is_river() && (!has_open_end || design == start_tiles(state.rules).back().design))
            state.bag.set_count(design, 0);
    }
}

}  // namespace bastide::river
