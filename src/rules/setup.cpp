#include "rules/setup.hpp"

#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/carcassonne.hpp"
#include "rules/mechanics/river.hpp"
#include "rules/mechanics/sending.hpp"
#include "rules/mechanics/solo.hpp"
#include "rules/mechanics/titles.hpp"
#include "rules/placement.hpp"

namespace bastide {
namespace {

State empty_table(const Rules& rules, std::size_t players) {
    assert(players >= 1 && players <= max_players);
    assert(!rules.solo || (players == solo_seats && rules.expansions.empty()));
    State state{.rules = as_played(rules),
                .players = static_cast<std::uint8_t>(players),
                .is_plain = rules.expansions.empty() && !rules.solo};
    for (std::size_t player = 0; player < players; ++player)
        for (FigureKind kind : all_figure_kinds) state.supply[player][index(kind)] = figures_owned(rules, kind);
    for (DesignId design : all_designs) state.bag.set_count(design, copies_in_game(design, rules));
    return state;
}

void lay_any(Board& board, Tile tile) {
    design_of(tile.design).is_carcassonne ? board.lay_in_city(tile) : board.lay(tile);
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
    lay_any(state.board, tile);
    if (design_of(tile.design).symbol == Symbol::volcano && state.rules.has(Expansion::princess_dragon))
        state.dragon = tile.cell;
    return std::nullopt;
}

std::optional<Refusal> set_tiles(State& state, std::vector<Tile> tiles) {
    if (state.rules.has(Expansion::count))
        if (auto refusal = carcassonne::refusal(tiles)) return refusal;
    std::ranges::stable_partition(tiles, [](Tile tile) { return design_of(tile.design).is_carcassonne; });
    if (tiles.empty()) state.board.open({});
    for (Tile tile : tiles)
        if (auto refusal = set_tile(state, tile)) return refusal;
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
    if (carcassonne::is_inside(*state.board.at(*cell))) return Refusal{Objection::inside_walls, move, *cell};
    neutral = cell;
    return std::nullopt;
}

std::optional<Refusal> set_waiting(State& state, Waiting follower) {
    const Move move = Move::send(follower.kind, follower.quarter);
    if (index(follower.owner) >= state.players) return Refusal{Objection::not_playing, move};
    if (const auto box = missing_box(state.rules, move))
        return Refusal{.objection = Objection::expansion_off, .move = move, .expansion = *box};
    if (const auto objection = sending::objection(state, follower)) return Refusal{*objection, move};
    sending::send(state, follower);
    return std::nullopt;
}

std::optional<Refusal> set_count(State& state, Quarter quarter) {
    if (!state.rules.has(Expansion::count)) return std::nullopt;
    if (const auto objection = sending::quarter_objection(state.rules, quarter))
        return Refusal{*objection, Move::count(quarter)};
    state.count = quarter;
    return std::nullopt;
}

std::optional<Refusal> set_titles(State& state, const Titles& held) {
    for (TitleHolder title : held)
        if (title.holder && index(*title.holder) >= state.players)
            return Refusal{Objection::not_playing, Move::leave(*title.holder)};
    if (!state.rules.has_titles()) return std::nullopt;
    state.titles = held;
    titles::raise_sizes(state);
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

std::optional<Expansion> missing_box(const Rules& rules, const Move& move) {
    const auto unless_on = [&](std::optional<Expansion> box) { return box && !rules.has(*box) ? box : std::nullopt; };
    switch (move.kind) {
        case MoveKind::figure: return unless_on(box_of(move.figure));
        case MoveKind::recall: return unless_on(Expansion::abbot);
        case MoveKind::princess:
        case MoveKind::fairy:
        case MoveKind::dragon: return unless_on(Expansion::princess_dragon);
        case MoveKind::deploy:
        case MoveKind::send: return unless_on(rules.has(Expansion::count) ? box_of(move.figure) : Expansion::count);
        case MoveKind::count: return unless_on(Expansion::count);
        case MoveKind::place:
        case MoveKind::discard:
        case MoveKind::put_back:
        case MoveKind::end:
        case MoveKind::leave:
        case MoveKind::pass:
        case MoveKind::score: break;
    }
    return std::nullopt;
}

bool can_pay(const Rules& rules, Source source) {
    switch (source) {
        case Source::garden: return rules.has(Expansion::abbot);
        case Source::field: return as_played(rules).farmers;
        case Source::goods: return rules.has(Expansion::traders_builders);
        case Source::fairy: return rules.has(Expansion::princess_dragon);
        case Source::title: return rules.has_titles();
        case Source::road:
        case Source::city:
        case Source::monastery: break;
    }
    return true;
}

Rules seating(Rules rules, std::size_t players) {
    if (players > rules.most_players()) rules.expansions.add(Expansion::inns_cathedrals);
    return rules;
}

int figures_owned(const Rules& rules, FigureKind kind) {
    const auto box = box_of(kind);
    if (!box) return rules.solo ? meeples_a_solo_seat : meeples_a_player;
    return rules.has(*box) ? 1 : 0;
}

bool may_stand_on(const Rules& rules, FigureKind figure, SegmentKind ground) {
    return figures_owned(rules, figure) > 0 && !ground_objection(as_played(rules), figure, ground);
}

bool can_be_held(const Rules& rules, SegmentKind ground) {
    return std::ranges::any_of(all_figure_kinds, [&](FigureKind kind) { return may_stand_on(rules, kind, ground); });
}

bool is_within_reach(Cell cell) { return std::abs(cell.x) <= Position::reach && std::abs(cell.y) <= Position::reach; }

std::vector<Tile> start_tiles(const Rules& rules) {
    std::vector<Tile> tiles;
    if (rules.has(Expansion::count)) tiles = carcassonne::tiles();
    if (rules.has_river()) {
        const DesignId spring = *find_design(rules.has(Expansion::river_2) ? "RB1" : "RA1");
        tiles.push_back({spring, rules.has(Expansion::count) ? carcassonne::spring : Cell{}});
    }
    if (tiles.empty()) tiles.push_back({*find_design("D")});
    return tiles;
}

State new_game(const Rules& rules, std::size_t players) {
    State state = empty_table(rules, players);
    for (Tile tile : start_tiles(rules)) set_tile(state, tile);
    if (rules.solo) state.scores = solo::scores_at_start;
    sort_out_bag(state);
    return state;
}

Result<State, Refusal> from_position(const Rules& rules, std::size_t players, const Position& position) {
    State state = empty_table(rules, players);
    if (auto refusal = set_tiles(state, position.tiles)) return *refusal;
    for (Figure figure : position.figures)
        if (auto refusal = set_figure(state, figure)) return *refusal;
    for (Waiting follower : position.waiting)
        if (auto refusal = set_waiting(state, follower)) return *refusal;
    if (auto refusal = set_count(state, position.count)) return *refusal;
    if (auto refusal = set_titles(state, position.titles)) return *refusal;
    if (auto refusal = set_neutral(state, position.dragon, state.dragon)) return *refusal;
    if (auto refusal = set_neutral(state, state.fairy ? state.fairy : position.fairy, state.fairy)) return *refusal;
    if (auto refusal = position.bag ? set_bag(state, *position.bag) : std::nullopt) return *refusal;
    if (index(position.to_move) >= players) return Refusal{Objection::not_playing, Move::leave(position.to_move)};

    std::copy_n(position.scores.begin(), players, state.scores.begin());
    if (rules.has(Expansion::traders_builders)) std::copy_n(position.goods.begin(), players, state.goods.begin());
    state.turn = Turn::of(position.to_move);
    state.last_to_place = seat((index(position.to_move) + players - 1) % players);
    if (rules.has_river()) river::put_away_what_cannot_flow(state);
    sort_out_bag(state);
    return state;
}

State with_cells_moved(const State& state, const std::function<Cell(Cell)>& moved) {
    State next = state;
    next.board = {};
    for (const Tile& tile : state.board.tiles()) lay_any(next.board, {tile.design, moved(tile.cell), tile.rotation});
    for (const PlacedFigure& figure : state.figures) next.board.count_figure(figure.node, 1);
    if (state.dragon) next.dragon = moved(*state.dragon);
    if (state.fairy) next.fairy = moved(*state.fairy);
    return next;
}

Position position_of(const State& state) {
    Position position{.scores = state.scores,
                      .goods = state.goods,
                      .to_move = state.turn.owner,
                      .dragon = state.dragon,
                      .fairy = state.fairy,
                      .bag = std::vector<DesignId>{},
                      .titles = state.titles,
                      .waiting = {state.waiting.begin(), state.waiting.end()},
                      .count = state.count};
    position.tiles.assign(state.board.tiles().begin(), state.board.tiles().end());
    for (const PlacedFigure& standing : state.figures) position.figures.push_back(state.figure(standing));
    for (DesignId design : all_designs) position.bag->insert(position.bag->end(), state.bag.count(design), design);
    return position;
}

void agree_terms(State& state, const Terms& terms) {
    if (terms.tile_limit) state.stops_at = static_cast<std::uint16_t>(state.board.tiles().size() + *terms.tile_limit);
    for (std::size_t player = 0; player < terms.teams.size(); ++player)
        for (std::size_t other = 0; other < terms.teams.size(); ++other)
            if (other != player && terms.teams[other] == terms.teams[player]) state.partners[player].add(seat(other));
}

void give_head_start(State& state, Seat player, int points) { state.scores[player] += points; }

}  // namespace bastide
