#include "rules/setup.hpp"

#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/river.hpp"
#include "rules/placement.hpp"

namespace bastide {
namespace {

State empty_table(const Rules& rules, std::size_t players) {
    assert(players >= 1 && players <= max_players);
    State state{.rules = rules, .players = static_cast<std::uint8_t>(players)};
    for (std::size_t player = 0; player < players; ++player)
        for (FigureKind kind : all_figure_kinds) state.supply[player][index(kind)] = figures_owned(rules, kind);
    for (DesignId design : all_designs) state.bag.set_count(design, copies_in_game(design, rules));
    return state;
}

std::optional<Refusal> take_from_box(Bag& box, const Rules& rules, Move move) {
    if (copies_in_game(move.tile, rules) == 0) return Refusal{Objection::tile_not_in_game, move, move.cell};
    if (box.count(move.tile) == 0) return Refusal{Objection::no_copy_left, move, move.cell};
    box.set_count(move.tile, box.count(move.tile) - 1);
    return std::nullopt;
}

std::optional<Refusal> set_tile(State& state, Tile tile) {
    if (!is_within_reach(tile.cell)) return Refusal{Objection::cell_apart, Move::place(tile), tile.cell};
    if (auto refusal = mismatch(state.board, tile)) return refusal;
    if (auto refusal = take_from_box(state.bag, state.rules, Move::place(tile))) return refusal;
    state.board.lay(tile);
    if (design_of(tile.design).symbol == Symbol::volcano && state.rules.has(Expansion::princess_dragon))
        state.dragon = tile.cell;
    return std::nullopt;
}

std::optional<Refusal> set_figure(State& state, Figure figure) {
    Refusal refusal{Objection::no_tile_there, Move::portal(figure.kind, {}, figure.spot.cell), figure.spot.cell};
    const auto refuse = [&](Objection objection) {
        refusal.objection = objection;
        return refusal;
    };
    const Board::LaidTile* tile = state.board.at(figure.spot.cell);
    if (tile == nullptr) return refusal;
    if (index(figure.spot.segment) >= layout_of(*tile).segments.size()) return refuse(Objection::no_such_segment);
    refusal.move.segment = layout_of(*tile)[figure.spot.segment].name;

    if (index(figure.owner) >= state.players) return refuse(Objection::not_playing);
    if (figures_owned(state.rules, figure.kind) == 0) {
        refusal.expansion = *box_of(figure.kind);
        return refuse(Objection::expansion_off);
    }
    if (auto objection = ground_objection(state.rules, figure.kind, refusal.move.segment.kind))
        return refuse(*objection);
    if (state.in_supply(figure.owner, figure.kind) == 0) return refuse(Objection::none_in_supply);
    put_figure(state, figure.owner, figure.kind, tile->node(figure.spot.segment));
    if (!figure.with_fairy) return std::nullopt;

    refusal.expansion = Expansion::princess_dragon;
    if (!state.rules.has(Expansion::princess_dragon)) return refuse(Objection::expansion_off);
    if (!is_follower(figure.kind)) return refuse(Objection::no_follower_there);
    if (state.fairy) return refuse(Objection::fairy_already_there);
    state.figures.back().with_fairy = true;
    state.fairy = figure.spot.cell;
    return std::nullopt;
}

std::optional<Refusal> set_neutral(const State& state, std::optional<Cell> cell, std::optional<Cell>& neutral) {
    if (!cell) return std::nullopt;
    const Move move = Move::dragon(*cell);
    if (!state.rules.has(Expansion::princess_dragon))
        return Refusal{.objection = Objection::expansion_off, .move = move, .expansion = Expansion::princess_dragon};
    if (state.board.at(*cell) == nullptr) return Refusal{Objection::no_tile_there, move, *cell};
    neutral = cell;
    return std::nullopt;
}

std::optional<Refusal> set_bag(State& state, const std::vector<DesignId>& tiles) {
    Bag chosen;
    for (DesignId design : tiles) {
        if (auto refusal = take_from_box(state.bag, state.rules, Move::discard(design))) return refusal;
        chosen.set_count(design, chosen.count(design) + 1);
    }
    state.bag = chosen;
    return std::nullopt;
}

}  // namespace

std::optional<Expansion> box_of(FigureKind kind) {
    switch (kind) {
        case FigureKind::meeple: return std::nullopt;
        case FigureKind::big_meeple: return Expansion::inns_cathedrals;
        case FigureKind::abbot: return Expansion::abbot;
        case FigureKind::builder:
        case FigureKind::pig: return Expansion::traders_builders;
    }
    return std::nullopt;
}

int figures_owned(const Rules& rules, FigureKind kind) {
    const auto box = box_of(kind);
    if (!box) return meeples_a_player;
    return rules.has(*box) ? 1 : 0;
}

bool may_stand_on(const Rules& rules, FigureKind figure, SegmentKind ground) {
    return figures_owned(rules, figure) > 0 && !ground_objection(rules, figure, ground);
}

bool is_within_reach(Cell cell) { return std::abs(cell.x) <= Position::reach && std::abs(cell.y) <= Position::reach; }

std::vector<Tile> start_tiles(const Rules& rules) {
    std::vector<Tile> tiles;
    if (rules.has(Expansion::count))
        for (int at = 0; at < 12; ++at)
            tiles.push_back({*find_design("CO" + std::to_string(at + 1)), shifted({-2, -1}, at % 4, at / 4)});
    if (rules.has_river())
        tiles.push_back(
            {*find_design(rules.has(Expansion::river_2) ? "RB1" : "RA1"), tiles.empty() ? Cell{} : Cell{2, -1}});
    if (tiles.empty()) tiles.push_back({*find_design("D")});
    return tiles;
}

State new_game(const Rules& rules, std::size_t players) {
    State state = empty_table(rules, players);
    for (Tile tile : start_tiles(rules)) set_tile(state, tile);
    sort_out_bag(state);
    return state;
}

Result<State, Refusal> from_position(const Rules& rules, std::size_t players, const Position& position) {
    State state = empty_table(rules, players);
    if (position.tiles.empty()) state.board.open({});
    for (Tile tile : position.tiles)
        if (auto refusal = set_tile(state, tile)) return *refusal;
    for (Figure figure : position.figures)
        if (auto refusal = set_figure(state, figure)) return *refusal;
    if (auto refusal = set_neutral(state, position.dragon, state.dragon)) return *refusal;
    if (auto refusal = set_neutral(state, state.fairy ? state.fairy : position.fairy, state.fairy)) return *refusal;
    if (auto refusal = position.bag ? set_bag(state, *position.bag) : std::nullopt) return *refusal;
    if (index(position.to_move) >= players) return Refusal{Objection::not_playing, Move::leave(position.to_move)};

    std::copy_n(position.scores.begin(), players, state.scores.begin());
    if (rules.has(Expansion::traders_builders)) std::copy_n(position.goods.begin(), players, state.goods.begin());
    state.turn = Turn::of(position.to_move);
    if (rules.has_river()) river::put_away_what_cannot_flow(state);
    sort_out_bag(state);
    return state;
}

Position position_of(const State& state) {
    Position position{.scores = state.scores,
                      .goods = state.goods,
                      .to_move = state.turn.owner,
                      .dragon = state.dragon,
                      .fairy = state.fairy,
                      .bag = std::vector<DesignId>{}};
    position.tiles.assign(state.board.tiles().begin(), state.board.tiles().end());
    for (const PlacedFigure& standing : state.figures) position.figures.push_back(state.figure(standing));
    for (DesignId design : all_designs) position.bag->insert(position.bag->end(), state.bag.count(design), design);
    return position;
}

}  // namespace bastide
