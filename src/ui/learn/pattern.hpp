// What a lesson looks for in a learner's turn.
#pragma once

#include <span>

#include "bastide/game.hpp"

namespace bastide::ui {

struct Condition {
    enum class Kind : std::uint8_t {
        move,      ///< The turn holds `move`, or one that comes to the same.
        at,        ///< The tile goes on `spot.cell`.
        claims,    ///< A figure is put on a `ground`, or deployed to one.
        gains,     ///< The learner scores `number`.
        joins,     ///< The tile becomes part of the feature at `spot`.
        holds,     ///< The learner leads the feature at `spot`, alone or not, when the turn is over.
        finishes,  ///< The feature at `spot` is finished when the turn is over.
        leaves,    ///< `spot.cell` stays empty, and at most `number` of the tiles left fit it.
        leads,     ///< If the game ended with this turn, the learner would be at least `number` ahead of every rival.
    };
    Kind kind = Kind::move;
    Move move;
    Spot spot;
    SegmentKind ground = SegmentKind::city;
    int number = 0;
};

/// Every condition must be met.
using Pattern = std::vector<Condition>;

/// `moves` are one legal decision in `before`: a tile with its figure move, or any other move by itself.
bool matches(const Pattern& pattern, const State& before, std::span<const Move> moves);

/// Whether it names one decision in full, and nothing else.
bool is_whole_decision(const Pattern& pattern);

/// Every such decision that the player to move has.
std::vector<std::vector<Move>> decisions_in(const Game& game);
/// The kind of segment that a decision puts a figure on, if it does.
std::optional<SegmentKind> ground_claimed(std::span<const Move> moves);

State state_after(State state, std::span<const Move> moves);

}  // namespace bastide::ui
