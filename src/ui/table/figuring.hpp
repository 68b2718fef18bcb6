#pragma once

#include "ui/expansions/expansions.hpp"
#include "ui/table/placing.hpp"

namespace bastide::ui {

/// The move must not be `pass`.
Tool tool_of(Move move);

/// A provisional tile, and the figure move that goes with it.
class Figuring {
public:
    Figuring(Placing from, Tile tile);

    Placing placing;  ///< The tile can still go elsewhere.

    Tile tile() const { return state().board.last(); }
    /// With the tile; and then with the chosen figure too, but nothing scored.
    const State& state() const { return *with_tile_; }
    const State& shown() const { return *shown_; }
    bool allows(Move move) const { return !refusal_of(state(), move); }
    Move chosen() const { return chosen_; }
    Spot spot_of(Move move) const { return *bastide::spot_of(state(), move); }
    /// Those that have a move.
    std::vector<Tool> tools() const;
    /// A figure can be used even if its only way is through a portal.
    bool can_use(Tool tool) const { return !ring_of(tool).empty(); }
    Tool tool() const { return tool_; }

    /// The moves to offer spots for on one tile: one for each segment that can take a figure.
    std::vector<Move> offered_on(Cell cell) const;
    /// Those that lie elsewhere than on the provisional tile: of the tool in use, or else of the princess.
    std::vector<Move> offered_afar() const;
    /// Those that Tab goes through, tool by tool.
    std::vector<Move> offered_in_turn() const;
    /// What a click on a segment means. It may be illegal.
    Move move_at(Spot spot) const;
    /// What a click on the follower at a spot means: each move that is about it in turn, and then none.
    std::optional<Move> move_about(Spot spot) const;

    void choose(Move move);
    /// Takes up a tool and chooses its first move, or with the same tool again its next. False if it has none.
    bool use(Tool tool);
    void next(bool backwards);

private:
    std::vector<Move> moves_of(Tool tool) const;
    std::vector<Move> ring_of(Tool tool) const;

    std::shared_ptr<const State> with_tile_;
    std::shared_ptr<const State> shown_;
    std::vector<Move> legal_;  // but for `pass`
    Move chosen_;
    Tool tool_ = Tool::meeple;
};

}  // namespace bastide::ui
