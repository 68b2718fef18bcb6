#pragma once

#include <variant>
#include <vector>

#include "rules/turn.hpp"
#include "ui/geometry.hpp"

namespace bastide::ui {

struct OffMap {
    friend bool operator==(OffMap, OffMap) = default;
};
/// What a move is pointed out by. A spot stands for its whole feature.
using Target = std::variant<OffMap, Cell, Spot, Quarter>;
Target target_of(const State& state, Move move);
/// In cells.
std::optional<Rect> extent_of(const Board& board, const Target& target);

/// Plays a move, and then lets everyone who could still deploy into this tile's features pass.
void play_to_scoring(State& state, Move move, Events& events);
/// What that pays each seat. At the end of the game, it is the change to the final scoring.
Scores gains_from(const State& state, Move move);

/// Any decision that is one move among a few: all but a tile that fits, and its figure.
struct Picking {
    Picking() = default;
    Picking(const State& state, std::span<const Move> legal);

    /// The first that is about a target.
    std::optional<Move> offer_at(const State& state, const Target& target) const;

    std::vector<Move> offers;  ///< Those that gain most come first, and `pass` last. None once the game is over.
    std::optional<Move> highlighted;
};

}  // namespace bastide::ui
