#include "ui/learn/pattern.hpp"

#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"

namespace bastide::ui {
namespace {

// A symmetric tile has twin rotations, a segment has a name for each side that it reaches, and two segments of a tile
// may be of one feature.
bool comes_to_the_same(const State& before, Move wanted, Move made) {
    if (wanted.kind != made.kind || refusal_of(before, wanted)) return false;
    if (made.kind == MoveKind::place) {
        const std::size_t distinct = design_of(made.tile).distinct_rotations;
        return wanted.tile == made.tile && wanted.cell == made.cell &&
               index(wanted.rotation) % distinct == index(made.rotation) % distinct;
    }
    const auto one = spot_of(before, wanted);
    const auto other = spot_of(before, made);
    if (!one || !other) return wanted == made;
    if (made.kind == MoveKind::fairy || made.kind == MoveKind::princess) return one == other;
    // Which tile a figure is put on matters to the dragon; a later decision may name its feature by any of them.
    return wanted.figure == made.figure && before.board.feature_at(*one) == before.board.feature_at(*other) &&
           (before.turn.step != Step::figure || one->cell == other->cell);
}

bool last_tile_joins(const Board& board, Spot spot) {
    bool joins = false;
    board.features().for_each_node(board.feature_at(spot),
                                   [&](NodeId node) { joins |= board.tile_of(node).cell == board.last().cell; });
    return joins;
}

bool leads_all_by(const State& state, Seat learner, int points) {
    const Scores totals = scores_if_ended(state);
    for (std::size_t rival = 0; rival < state.players; ++rival)
        if (seat(rival) != learner && totals[learner] - totals[seat(rival)] < points) return false;
    return true;
}

}  // namespace

State state_after(State state, std::span<const Move> moves) {
    for (Move move : moves) play(state, move);
    return state;
}

std::optional<SegmentKind> ground_claimed(std::span<const Move> moves) {
    const Move last = moves.back();
    return last.kind == MoveKind::figure || last.kind == MoveKind::deploy ? std::optional(last.segment.kind)
                                                                          : std::nullopt;
}

bool matches(const Pattern& pattern, const State& before, std::span<const Move> moves) {
    const State after = state_after(before, moves);
    const Seat learner = before.turn.to_move;
    const bool lays = moves.front().kind == MoveKind::place;
    return std::ranges::all_of(pattern, [&](const Condition& wanted) {
        switch (wanted.kind) {
            case Condition::Kind::at: return lays && moves.front().cell == wanted.spot.cell;
            case Condition::Kind::claims: return ground_claimed(moves) == wanted.ground;
            case Condition::Kind::gains: return after.scores[learner] - before.scores[learner] == wanted.number;
            case Condition::Kind::joins: return lays && last_tile_joins(after.board, wanted.spot);
            case Condition::Kind::holds: return survey(after, after.board.feature_at(wanted.spot)).leaders.has(learner);
            case Condition::Kind::finishes: return survey(after, after.board.feature_at(wanted.spot)).finished;
            case Condition::Kind::leaves:
                return after.board.at(wanted.spot.cell) == nullptr &&
                       odds_for(after, wanted.spot.cell).copies <= wanted.number;
            case Condition::Kind::leads: return leads_all_by(after, learner, wanted.number);
            case Condition::Kind::move: break;
        }
        for (std::size_t at = 0; at < moves.size(); ++at)
            if (comes_to_the_same(state_after(before, moves.first(at)), wanted.move, moves[at])) return true;
        return false;
    });
}

bool is_whole_decision(const Pattern& pattern) {
    const auto is_move = [](const Condition& condition) { return condition.kind == Condition::Kind::move; };
    return !pattern.empty() && std::ranges::all_of(pattern, is_move) &&
           pattern.size() == (pattern.front().move.kind == MoveKind::place ? 2 : 1);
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
