#include "rules/turn.hpp"

#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/abbot.hpp"
#include "rules/mechanics/builder.hpp"
#include "rules/mechanics/cult.hpp"
#include "rules/mechanics/deploying.hpp"
#include "rules/mechanics/dragon.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/mechanics/goods.hpp"
#include "rules/mechanics/leaving.hpp"
#include "rules/mechanics/princess.hpp"
#include "rules/mechanics/sending.hpp"
#include "rules/mechanics/solo.hpp"
#include "rules/mechanics/titles.hpp"
#include "rules/mechanics/volcano.hpp"
#include "rules/scoring.hpp"

namespace bastide {
namespace {

// Step 1: the tile. Here and below, what few turns need is kept out of line, so that the rest pay nothing for it.

void begin_draw(State& state, Events* events) {
    if (state.fairy && !state.turn.begun) fairy::pay_turn_point(state, events);
    state.turn.begun = true;
    ++state.draws;
}

[[gnu::noinline]] void follow_up_tile(State& state) {
    state.last_to_place = state.turn.owner;
    if (state.rules.has(Expansion::traders_builders)) builder::note_extension(state);
    if (state.rules.solo) solo::note_last_turn(state);
    if (volcano::just_placed(state)) volcano::call_dragon(state);
    if (state.bag.has_returned() || design_of(state.board.last().design).is_river() || volcano::just_placed(state)) {
        state.bag.forget_returned();
        sort_out_bag(state);
    }
}

[[gnu::noinline, gnu::flatten]] void place_tile(State& state, const Move& move, Events* events) {
    begin_draw(state, events);
    state.bag.draw(move.tile);
    state.board.lay(move.laid());
    state.turn.step = Step::figure;
    if (!state.is_plain || state.bag.has_returned()) follow_up_tile(state);
}

[[gnu::noinline]] void set_tile_aside(State& state, const Move& move, Events* events) {
    begin_draw(state, events);
    if (move.kind == MoveKind::discard)
        state.bag.draw(move.tile);
    else
        state.bag.put_back(move.tile);
    sort_out_bag(state);
}

// Step 2: the figure move, and each decision that an expansion adds.

NodeId node_named(const State& state, const Move& move) {
    const Board::LaidTile& tile = names_cell(move) ? *state.board.at(move.cell) : state.board.last();
    return tile.node(*tile.layout->find(move.segment));
}

// Does what the move itself says, and nothing that follows from it.
void make(State& state, const Move& move, Events* events) {
    switch (move.kind) {
        case MoveKind::place: return place_tile(state, move, events);
        case MoveKind::discard:
        case MoveKind::put_back: return set_tile_aside(state, move, events);
        case MoveKind::leave: return leaving::leave(state, move.leaver, events);
        case MoveKind::figure: return put_figure(state, state.turn.owner, move.figure, node_named(state, move));
        case MoveKind::recall: return abbot::recall(state, events);
        case MoveKind::princess: return princess::send_away(state, node_named(state, move), events);
        case MoveKind::fairy: return fairy::move_beside(state, node_named(state, move));
        case MoveKind::dragon: return dragon::step(state, move.cell, events);
        case MoveKind::deploy: return deploying::deploy(state, move.figure, node_named(state, move));
        case MoveKind::send: return sending::send(state, {state.turn.owner, move.figure, move.quarter});
        case MoveKind::count: state.count = move.quarter; return;
        case MoveKind::pass:
            if (state.turn.step == Step::deploy) deploying::decline(state);
            return;
        case MoveKind::score:
        case MoveKind::end: return;
    }
}

// Step 3: the scoring.

// What goes to whoever finishes a feature, with or without a follower in it.
[[gnu::noinline]] void reward_finisher(State& state, Events* events) {
    for (FeatureId feature : state.board.just_finished()) {
        if (state.rules.has(Expansion::traders_builders)) goods::collect(state, feature, events);
        if (state.rules.has_titles()) titles::claim(state, feature, events);
    }
}

// This and the next give the leaders.
Set<Seat> score_feature(State& state, FeatureId feature, Events* events) {
    Ledger ledger(state, state.scores, events, Occasion::finished);
    const Set<Seat> leaders = pay_leaders(ledger, feature);
    if (state.fairy) fairy::pay_bonus(ledger, feature);  // while her follower still stands there
    send_home_all(state, Homecoming::Cause::scored, events,
                  [&](const PlacedFigure& figure) { return stands_in(state, figure, feature); });
    if (state.rules.has(Expansion::cult)) cult::win_challenge(state, feature, events);
    return leaders;
}

Set<Seat> score_finished(State& state, Events* events) {
    Set<Seat> leaders;
    for (FeatureId feature : state.board.just_finished())
        if (state.board.features().is_occupied(feature)) leaders.add(score_feature(state, feature, events));
    return leaders;
}

// The end of the turn, and of the game.

[[gnu::noinline]] void score_final(State& state, Events* events) {
    Ledger ledger(state, state.scores, events, Occasion::game_ended);
    pay_final(ledger);
    state.turn.at_end = false;
    state.turn.to_move = state.turn.owner;
    state.turn.step = Step::over;
}

[[gnu::noinline]] void end_game(State& state, Events* events) {
    state.turn.at_end = true;
    deploying::begin_round(state, state.last_to_place);
    if (state.waiting.empty() || !deploying::find_player(state)) return score_final(state, events);
    state.turn.step = Step::deploy;
}

void pass_turn(State& state) { state.turn = Turn::of(state.next_after(state.turn.owner)); }

void end_turn(State& state, Events* events) {
    if (!can_draw(state) || state.turn.is_last) return end_game(state, events);
    if (state.turn.earned_second) return builder::begin_second_tile(state, events);
    if (volcano::just_placed(state) && volcano::take_lake_turn(state, events)) return;
    pass_turn(state);
}

// The order of a turn. It takes up at the step that `move` answered, and goes on until somebody must decide.
[[gnu::noinline]] void advance(State& state, const Move& move, Events* events) {
    Turn& turn = state.turn;
    const auto ask = [&](Step step, Seat player) {
        turn.step = step;
        turn.to_move = player;
    };
    switch (turn.step) {
        case Step::tile:  // and none was placed
            if (move.kind == MoveKind::end || !can_draw(state)) end_game(state, events);
            return;
        case Step::figure:
            if (state.dragon) dragon::begin_walk(state);
            [[fallthrough]];
        case Step::dragon:
            if (state.dragon && dragon::walks_on(state)) return ask(Step::dragon, turn.to_move);
            if (!state.is_plain) reward_finisher(state, events);
            if (!state.waiting.empty()) deploying::begin_round(state, turn.owner);
            [[fallthrough]];
        case Step::deploy:
            if (!state.waiting.empty() && deploying::find_player(state)) return ask(Step::deploy, turn.to_move);
            if (turn.at_end) return score_final(state, events);
            [[fallthrough]];
        case Step::score:
            if (move.kind == MoveKind::score)
                score_feature(state, state.board.feature_of(node_named(state, move)), events);
            if (state.rules.solo && solo::order_matters(state)) return ask(Step::score, turn.owner);
            if (const Set<Seat> paid = score_finished(state, events);
                state.rules.has(Expansion::count) && sending::is_earned(state, paid))
                return ask(Step::send, turn.owner);
            [[fallthrough]];
        case Step::send:
            if (move.kind == MoveKind::send) return ask(Step::count, turn.owner);
            [[fallthrough]];
        case Step::count: return end_turn(state, events);
        case Step::over: return;
    }
}

// Whether, after the figure move, `advance` would do nothing but pass the turn on.
bool is_quiet(const State& state) { return state.is_plain && state.board.just_finished().empty() && can_draw(state); }

[[gnu::noinline]] void make_and_advance(State& state, const Move& move, Events* events) {
    make(state, move, events);
    if (state.turn.step == Step::figure && is_quiet(state)) return pass_turn(state);
    advance(state, move, events);
}

}  // namespace

void play(State& state, const Move& move, Events* events) {
    if (move.kind == MoveKind::place) return place_tile(state, move, events);
    if (move.kind == MoveKind::pass && is_quiet(state)) return pass_turn(state);
    make_and_advance(state, move, events);
}

State before_scoring(State state, std::span<const Move> moves, Events* events) {
    for (const Move& move : moves) (&move == &moves.back() ? make : play)(state, move, events);
    return state;
}

void end_if_no_draw(State& state, Events* events) {
    if (!can_draw(state)) end_game(state, events);
}

}  // namespace bastide
