// The questions of turn.hpp: which moves answer the step under way, and why the others do not.
#include "rules/draw.hpp"
#include "rules/figure_moves.hpp"
#include "rules/mechanics/abbot.hpp"
#include "rules/mechanics/deploying.hpp"
#include "rules/mechanics/dragon.hpp"
#include "rules/mechanics/leaving.hpp"
#include "rules/mechanics/sending.hpp"
#include "rules/mechanics/solo.hpp"
#include "rules/placement.hpp"
#include "rules/turn.hpp"

namespace bastide {
namespace {

Set<Step> steps_answered_by(MoveKind kind) {
    switch (kind) {
        case MoveKind::place:
        case MoveKind::discard:
        case MoveKind::put_back:
        case MoveKind::end:
        case MoveKind::leave: return {Step::tile};
        case MoveKind::pass: return {Step::figure, Step::deploy, Step::send, Step::count};
        case MoveKind::figure:
        case MoveKind::recall:
        case MoveKind::princess:
        case MoveKind::fairy: return {Step::figure};
        case MoveKind::dragon: return {Step::dragon};
        case MoveKind::deploy: return {Step::deploy};
        case MoveKind::send: return {Step::send};
        case MoveKind::count: return {Step::count};
        case MoveKind::score: return {Step::score};
    }
    return {};
}

Objection out_of_order(Step expected) {
    switch (expected) {
        case Step::tile: return Objection::tile_expected;
        case Step::figure: return Objection::figure_move_expected;
        case Step::dragon: return Objection::dragon_step_expected;
        case Step::deploy: return Objection::deploy_expected;
        case Step::score: return Objection::score_expected;
        case Step::send: return Objection::send_expected;
        case Step::count: return Objection::count_move_expected;
        case Step::over: break;
    }
    return Objection::game_over;
}

std::optional<Refusal> as_refusal(std::optional<Objection> objection, Move move) {
    return objection ? std::optional(Refusal{*objection, move, move.cell}) : std::nullopt;
}

std::optional<Refusal> tile_step_refusal(const State& state, Move move) {
    if (move.kind == MoveKind::end) return std::nullopt;
    if (move.kind == MoveKind::leave) return as_refusal(leaving::objection(state, move.leaver), move);
    if (auto objection = draw_objection(state, move.tile)) return Refusal{*objection, move};
    if (move.kind == MoveKind::place) return placement_refusal(state, move.laid());
    if (const Placements placements(state, move.tile); !placements.empty())
        return Refusal{Objection::tile_fits, move, placements[0].cell};
    if (move.kind == set_aside(state.rules, move.tile).kind) return std::nullopt;
    return Refusal{move.kind == MoveKind::discard ? Objection::must_put_back : Objection::must_discard, move};
}

// For `deploy` and `score`.
std::optional<Objection> feature_objection(const State& state, Move move) {
    if (state.board.at(move.cell) == nullptr) return Objection::no_tile_there;
    const auto node = state.board.find(move.cell, move.segment);
    if (!node) return Objection::no_such_segment;
    return move.kind == MoveKind::score ? solo::objection(state, state.board.feature_of(*node))
                                        : deploying::objection(state, move.figure, *node);
}

std::optional<NodeId> find_named(const State& state, Move move) {
    switch (move.kind) {
        case MoveKind::figure:
        case MoveKind::princess:
        case MoveKind::fairy:
        case MoveKind::deploy:
        case MoveKind::score: return state.board.find(cell_of(state, move), move.segment);
        case MoveKind::place:
        case MoveKind::discard:
        case MoveKind::put_back:
        case MoveKind::end:
        case MoveKind::leave:
        case MoveKind::pass:
        case MoveKind::recall:
        case MoveKind::dragon:
        case MoveKind::send:
        case MoveKind::count: break;
    }
    return std::nullopt;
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
        case Step::deploy: return deploying::add_moves(state, moves);
        case Step::score: return solo::add_moves(state, moves);
        case Step::send: return sending::add_moves(state, moves);
        case Step::count: return sending::add_count_moves(state, moves);
        case Step::over: return;
    }
}

std::optional<Refusal> refusal_of(const State& state, Move move) {
    const Step step = state.turn.step;
    if (!steps_answered_by(move.kind).has(step)) return Refusal{out_of_order(step), move};
    if (const auto box = missing_box(state.rules, move))
        return Refusal{.objection = Objection::expansion_off, .move = move, .expansion = *box};
    if (move.kind == MoveKind::pass && step != Step::figure) return std::nullopt;
    switch (step) {
        case Step::tile: return tile_step_refusal(state, move);
        case Step::figure: return figure_move_refusal(state, move);
        case Step::dragon: return as_refusal(dragon::step_objection(state, move.cell), move);
        case Step::deploy:
        case Step::score: return as_refusal(feature_objection(state, move), move);
        case Step::send:
            return as_refusal(sending::objection(state, {state.turn.owner, move.figure, move.quarter}), move);
        case Step::count: return as_refusal(sending::count_objection(state, move.quarter), move);
        case Step::over: break;
    }
    return Refusal{Objection::game_over, move};
}

std::optional<Spot> spot_of(const State& state, Move move) {
    const auto node = move.kind == MoveKind::recall ? abbot::of_turn(state)->node : find_named(state, move);
    return node ? std::optional(state.board.spot_of(*node)) : std::nullopt;
}

Move as_written(const State& state, Move move) {
    if (const auto node = find_named(state, move)) move.segment = state.board.segment_of(*node).name;
    return move;
}

}  // namespace bastide
