#include "rules/turn.hpp"

#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/abbot.hpp"
#include "rules/mechanics/builder.hpp"
#include "rules/mechanics/dragon.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/mechanics/goods.hpp"
#include "rules/mechanics/leaving.hpp"
#include "rules/mechanics/princess.hpp"
#include "rules/mechanics/volcano.hpp"
#include "rules/placement.hpp"
#include "rules/scoring.hpp"

namespace bastide {
namespace {

[[gnu::noinline]] void end_game(State& state, Events* events) {
    Ledger ledger(state, state.scores, events, Occasion::game_ended);
    pay_final(ledger);
    state.turn.step = Step::over;
}

void begin_draw(State& state, Events* events) {
    if (state.fairy && !state.turn.begun) fairy::pay_turn_point(state, events);
    state.turn.begun = true;
    ++state.draws;
}

[[gnu::noinline]] void follow_up_tile(State& state) {
    if (state.rules.has(Expansion::traders_builders)) builder::note_extension(state);
    if (volcano::just_placed(state)) volcano::call_dragon(state);
    if (state.bag.has_returned() || design_of(state.board.last().design).is_river() || volcano::just_placed(state)) {
        state.bag.forget_returned();
        sort_out_bag(state);
    }
}

// Step 1. Here and below, what few turns need is kept out of line, so that the rest pay nothing for it.
[[gnu::noinline, gnu::flatten]] void place_tile(State& state, const Move& move, Events* events) {
    begin_draw(state, events);
    state.bag.draw(move.tile);
    state.board.lay(move.laid());
    state.turn.step = Step::figure;
    if (!state.rules.expansions.empty() || state.bag.has_returned()) follow_up_tile(state);
}

[[gnu::noinline]] void set_tile_aside(State& state, const Move& move, Events* events) {
    begin_draw(state, events);
    if (move.kind == MoveKind::discard)
        state.bag.draw(move.tile);
    else
        state.bag.put_back(move.tile);
    sort_out_bag(state);
    end_if_no_draw(state, events);
}

// Step 2.
void move_figure(State& state, const Move& move, Events* events) {
    if (move.kind == MoveKind::recall) return abbot::recall(state, events);
    const Board::LaidTile& tile = *state.board.at(cell_of(state, move));
    const NodeId node = tile.node(*tile.layout->find(move.segment));
    if (move.kind == MoveKind::princess) return princess::send_away(state, node, events);
    if (move.kind == MoveKind::fairy) return fairy::move_beside(state, node);
    put_figure(state, state.turn.owner, move.figure, node);
}

// Step 3.
void score_finished(State& state, Events* events) {
    for (FeatureId feature : state.board.just_finished()) {
        if (state.rules.has(Expansion::traders_builders)) goods::collect(state, feature, events);
        if (!state.board.features().is_occupied(feature)) continue;
        Ledger ledger(state, state.scores, events, Occasion::finished);
        pay_leaders(ledger, feature);
        if (state.fairy) fairy::pay_bonus(ledger, feature);  // while her follower still stands there
        send_home_all(state, Homecoming::Cause::scored, events,
                      [&](const PlacedFigure& figure) { return stands_in(state, figure, feature); });
    }
}

void pass_turn(State& state) { state.turn = Turn::of(state.next_after(state.turn.owner)); }

// Whether `finish_turn` would do nothing but pass the turn on.
bool is_quiet(const State& state) {
    return state.rules.expansions.empty() && state.board.just_finished().empty() && can_draw(state);
}

void finish_turn(State& state, Events* events) {
    score_finished(state, events);
    if (!can_draw(state)) return end_game(state, events);
    if (state.turn.earned_second) return builder::begin_second_tile(state, events);
    if (volcano::just_placed(state) && volcano::take_lake_turn(state, events)) return;
    pass_turn(state);
}

[[gnu::noinline]] void make_figure_move(State& state, const Move& move, Events* events) {
    if (move.kind != MoveKind::pass) move_figure(state, move, events);
    if (is_quiet(state)) return pass_turn(state);
    if (!state.dragon || !dragon::begin_walk(state)) finish_turn(state, events);
}

[[gnu::noinline]] void step_dragon(State& state, Cell to, Events* events) {
    if (!dragon::step(state, to, events)) finish_turn(state, events);
}

Step step_of(MoveKind kind) {
    switch (kind) {
        case MoveKind::place:
        case MoveKind::discard:
        case MoveKind::put_back:
        case MoveKind::end:
        case MoveKind::leave: return Step::tile;
        case MoveKind::dragon: return Step::dragon;
        default: return Step::figure;
    }
}

std::optional<Refusal> draw_refusal(const State& state, Move move) {
    if (auto objection = draw_objection(state, move.tile)) return Refusal{*objection, move};
    if (move.kind == MoveKind::place) return placement_refusal(state, move.laid());
    if (const Placements placements(state, move.tile); !placements.empty())
        return Refusal{Objection::tile_fits, move, placements[0].cell};
    if (move.kind == set_aside(state.rules, move.tile).kind) return std::nullopt;
    return Refusal{move.kind == MoveKind::discard ? Objection::must_put_back : Objection::must_discard, move};
}

}  // namespace

void legal_moves(const State& state, DesignId drawn, MoveList& moves) {
    moves.clear();
    switch (state.turn.step) {
        case Step::tile:
            Placements(state, drawn).for_each([&](Tile tile) { moves.push_back(Move::place(tile)); });
            if (moves.empty()) moves.push_back(set_aside(state.rules, drawn));
            return;
        case Step::figure: return figure_moves(state, moves);
        case Step::dragon: return dragon::add_steps(state, moves);
        case Step::deploy:
        case Step::send:
        case Step::count:
        case Step::score:
        case Step::over: return;
    }
}

std::optional<Refusal> refusal_of(const State& state, Move move) {
    if (step_of(move.kind) != state.turn.step) {
        constexpr std::array expected{Objection::tile_expected, Objection::figure_move_expected,
                                      Objection::dragon_step_expected, Objection::game_over};
        return Refusal{expected[index(state.turn.step)], move};
    }
    if (move.draws()) return draw_refusal(state, move);
    if (move.kind == MoveKind::end) return std::nullopt;
    if (step_of(move.kind) == Step::figure) return figure_move_refusal(state, move);
    const auto objection = move.kind == MoveKind::leave ? leaving::objection(state, move.leaver)
                                                        : dragon::step_objection(state, move.cell);
    return objection ? std::optional(Refusal{*objection, move, move.cell}) : std::nullopt;
}

State before_scoring(State state, std::span<const Move> moves) {
    for (const Move& move : moves) {
        if (&move != &moves.back() || move.draws())
            play(state, move);
        else if (move.kind == MoveKind::dragon)
            dragon::step(state, move.cell, nullptr);
        else if (move.kind != MoveKind::pass)
            move_figure(state, move, nullptr);
    }
    return state;
}

std::optional<Spot> spot_of(const State& state, Move move) {
    if (move.kind == MoveKind::recall) return state.board.spot_of(abbot::of_turn(state)->node);
    if (step_of(move.kind) != Step::figure || move.kind == MoveKind::pass) return std::nullopt;
    const auto node = state.board.find(cell_of(state, move), move.segment);
    return node ? std::optional(state.board.spot_of(*node)) : std::nullopt;
}

void play(State& state, const Move& move, Events* events) {
    if (move.kind == MoveKind::place) return place_tile(state, move, events);
    if (move.kind == MoveKind::pass && is_quiet(state)) return pass_turn(state);
    switch (move.kind) {
        case MoveKind::discard:
        case MoveKind::put_back: return set_tile_aside(state, move, events);
        case MoveKind::end: return end_game(state, events);
        case MoveKind::leave: return leaving::leave(state, move.leaver, events);
        case MoveKind::dragon: return step_dragon(state, move.cell, events);
        default: return make_figure_move(state, move, events);
    }
}

void end_if_no_draw(State& state, Events* events) {
    if (!can_draw(state)) end_game(state, events);
}

}  // namespace bastide
