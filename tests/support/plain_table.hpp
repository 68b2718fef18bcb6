// Facts about a table, found without the code that gives advice: from the plain scoring, and by trying moves.
#pragma once

#include <functional>
#include <set>

#include "rules/state.hpp"
#include "support/plain_game.hpp"

namespace bastide::test {

/// A feature with figures in it.
struct Held {
    Spot spot;  ///< Of one of them.
    PlainFeature plain;
    std::vector<Figure> figures;
    Set<Seat> leaders;
    std::set<Cell> gaps;
    std::set<Cell> nearby;  ///< The empty cells beside its tiles.

    int count(Seat owner, bool (*is_kind)(FigureKind)) const;
};
Held held_at(const PlainGame& game, Spot spot);
std::vector<Held> all_held(const PlainGame& game);

Scores plain_scores_if_ended(PlainGame game);
/// What a player would be paid at the end for these figures, and not without them.
int earned_by(const PlainGame& game, Seat player, const std::function<bool(const Figure&)>& is_meant);
/// What a road, city, monastery or garden pays, with so many more tiles.
int plain_worth(const Rules& rules, const PlainFeature& feature, bool finished, int more_tiles = 0);

/// The copies in `bag` that may lie on one of the cells and leave a board that passes the test.
int copies_passing(const State& state, const Bag& bag, const std::set<Cell>& cells,
                   const std::function<bool(const Board&)>& test = {});

/// Every cell that some way of finishing the dragon's walk enters.
std::set<Cell> cells_walked(const State& state);

}  // namespace bastide::test
