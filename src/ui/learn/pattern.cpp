#include "ui/learn/pattern.hpp"

#include "rules/survey.hpp"
#include "rules/turn.hpp"

namespace bastide::ui {
namespace {

// A symmetric tile has twin rotations, and a segment has a name for each side that it reaches.
bool comes_to_the_same(const State& placed, Move wanted, Move made) {
    if (wanted.kind != made.kind) return false;
    if (made.kind == MoveKind::place) {
        const std::size_t distinct = design_of(made.tile).distinct_rotations;
        return wanted.tile == made.tile && wanted.cell == made.cell &&
               index(wanted.rotation) % distinct == index(made.rotation) % distinct;
    }
    if (made.kind != MoveKind::figure && made.kind != MoveKind::fairy && made.kind != MoveKind::princess)
        return wanted == made;
    return wanted.figure == made.figure && spot_of(placed, wanted) == spot_of(placed, made);
}

bool last_tile_joins(const Board& board, Spot spot) {
    bool joins = false;
    board.features().for_each_node(board.feature_at(spot),
                                   [&](NodeId node) { joins |= board.tile_of(node).cell == board.last().cell; });
    return joins;
}

}  // namespace

State state_after(State state, std::span<const Move> moves) {
    for (Move move : moves) play(state, move);
    return state;
}

bool matches(const Pattern& pattern, const State& before, std::span<const Move> moves) {
    const State after = state_after(before, moves);
    const Seat learner = before.turn.to_move;
    const bool lays = moves.front().kind == MoveKind::place;
    return std::ranges::all_of(pattern, [&](const Condition& wanted) {
        switch (wanted.kind) {
            case Condition::Kind::at: return lays && moves.front().cell == wanted.spot.cell;
            case Condition::Kind::claims:
                return moves.back().kind == MoveKind::figure && moves.back().segment.kind == wanted.ground;
            case Condition::Kind::gains: return after.scores[learner] - before.scores[learner] == wanted.points;
            case Condition::Kind::joins: return lays && last_tile_joins(after.board, wanted.spot);
            case Condition::Kind::holds: return survey(after, after.board.feature_at(wanted.spot)).leaders.has(learner);
            case Condition::Kind::move: break;
        }
        return std::ranges::any_of(moves, [&](Move made) {
            return comes_to_the_same(before_scoring(before, moves.first(lays ? 1 : 0)), wanted.move, made);
        });
    });
}

std::vector<std::vector<Move>> decisions_in(const Game& game) {
    std::vector<std::vector<Move>> decisions;
    MoveList figures;
    for (const Move& first : game.legal_moves()) {
        if (first.kind != MoveKind::place) {
            decisions.push_back({first});
            continue;
        }
        legal_moves(state_after(game.state(), {&first, 1}), {}, figures);
        for (Move figure : figures) decisions.push_back({first, figure});
    }
    return decisions;
}

}  // namespace bastide::ui
