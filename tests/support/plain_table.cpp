#include "support/plain_table.hpp"

#include <memory>

#include "rules/placement.hpp"
#include "rules/turn.hpp"

namespace bastide::test {

int Held::count(Seat owner, bool (*is_kind)(FigureKind)) const {
    return static_cast<int>(
        std::ranges::count_if(figures, [&](Figure figure) { return figure.owner == owner && is_kind(figure.kind); }));
}

Held held_at(const PlainGame& game, Spot spot) {
    const PlainBoard& board = game.board;
    const std::size_t label = board.feature_at(spot);
    Held held{spot, board.features()[label]};
    Scores strength{};
    for (Figure figure : game.figures) {
        if (board.feature_at(figure.spot) != label) continue;
        held.figures.push_back(figure);
        if (is_follower(figure.kind)) strength[figure.owner] += figure.kind == FigureKind::big_meeple ? 2 : 1;
    }
    for (std::size_t player = 0; player < max_players; ++player)
        if (strength[player] > 0 && strength[player] == std::ranges::max(strength)) held.leaders.add(seat(player));

    for (std::size_t number = 0; number < board.tiles().size(); ++number) {
        const Tile tile = board.tiles()[number];
        for (std::size_t segment = 0; segment < layout_of(tile).segments.size(); ++segment) {
            if (board.feature_of(number, segment) != label) continue;
            for (Side side : all_sides) {
                if (board.has_tile(beside(tile.cell, side))) continue;
                held.nearby.insert(beside(tile.cell, side));
                if (layout_of(tile).segments[segment].reaches(side)) held.gaps.insert(beside(tile.cell, side));
            }
        }
    }
    if (is_enclosure(held.plain.kind))
        for (Cell cell : cells_round(spot.cell))
            if (!board.has_tile(cell)) held.gaps.insert(cell);
    return held;
}

std::vector<Held> all_held(const PlainGame& game) {
    std::vector<Held> all;
    std::set<std::size_t> seen;
    for (Figure figure : game.figures)
        if (seen.insert(game.board.feature_at(figure.spot)).second) all.push_back(held_at(game, figure.spot));
    return all;
}

Scores plain_scores_if_ended(PlainGame game) {
    if (game.step != Step::over) game.score_final();
    return game.scores;
}

int earned_by(const PlainGame& game, Seat player, const std::function<bool(const Figure&)>& is_meant) {
    PlainGame with = game;
    for (Figure& figure : with.figures) figure.with_fairy = false;
    PlainGame without = with;
    std::erase_if(without.figures, is_meant);
    return plain_scores_if_ended(with)[player] - plain_scores_if_ended(without)[player];
}

int plain_worth(const Rules& rules, const PlainFeature& feature, bool finished, int more_tiles) {
    const int tiles = feature.tiles + more_tiles;
    int each = 1;
    if (finished && feature.kind == SegmentKind::city && (tiles > 2 || rules.edition == Edition::third)) each = 2;
    if (rules.has(Expansion::inns_cathedrals) && feature.count(Mark::inn) > 0) each = finished ? 2 : 0;
    if (rules.has(Expansion::inns_cathedrals) && feature.count(Mark::cathedral) > 0) each = finished ? 3 : 0;
    return each * (tiles + feature.count(Mark::coat_of_arms));
}

int copies_passing(const State& state, const Bag& bag, const std::set<Cell>& cells,
                   const std::function<bool(const Board&)>& test) {
    const auto trial = std::make_unique<Board>();
    const auto passes = [&](DesignId design) {
        for (Cell cell : cells) {
            for (Rotation rotation : all_rotations) {
                if (placement_refusal(state, {design, cell, rotation})) continue;
                if (!test) return true;
                *trial = state.board;
                trial->lay({design, cell, rotation});
                if (test(*trial)) return true;
            }
        }
        return false;
    };
    int copies = 0;
    for (DesignId design : all_designs)
        if (bag.count(design) > 0 && passes(design)) copies += bag.count(design);
    return copies;
}

std::set<Cell> cells_walked(const State& state) {
    std::set<Cell> cells;
    if (state.turn.step != Step::dragon) return cells;
    for (Side side : all_sides) {
        const Move step = Move::dragon(beside(*state.dragon, side));
        if (refusal_of(state, step)) continue;
        State next = state;
        play(next, step);
        cells.insert(step.cell);
        cells.merge(cells_walked(next));
    }
    return cells;
}

}  // namespace bastide::test
