#pragma once

#include <span>

#include "bastide/game.hpp"
#include "ui/expansions/expansions.hpp"

namespace bastide::ui {

/// The move must not be `pass`.
Tool tool_of(Move move);

/// The decision that a person is putting together. Nothing in it is final, and every choice in it is the engine's.
class Draft {
public:
    enum class Phase : std::uint8_t { cell, figure, unplaceable, dragon, over };

    explicit Draft(const Game& game);

    Phase phase() const { return phase_; }
    /// Grows whenever `shown` changes.
    std::size_t revision() const { return revision_; }
    /// The game before the draft; then with the provisional tile; then with its figure too, but nothing scored.
    const State& base() const { return *base_; }
    const State& with_tile() const { return with_tile_ ? *with_tile_ : *base_; }
    const State& shown() const { return with_figure_ ? *with_figure_ : with_tile(); }

    // The tile, and the dragon's step.
    std::optional<DesignId> design() const { return design_; }
    Rotation rotation() const { return rotation_; }
    /// Where the tile fits or the dragon may go, clockwise round the board.
    const std::vector<Cell>& cells() const { return cells_; }
    bool is_legal(Cell cell) const { return std::ranges::find(cells_, cell) != cells_.end(); }
    std::optional<Cell> highlighted() const { return highlighted_; }
    void highlight(std::optional<Cell> cell) { highlighted_ = cell && is_legal(*cell) ? cell : std::nullopt; }
    bool fits(Tile tile) const;
    /// The tile at a legal cell, turned no further than it takes to fit.
    Tile fitted_to(Cell cell) const;
    /// Why the tile does not go on a cell that is not legal, in the rotation that comes nearest.
    Refusal refusal_at(Cell cell) const;
    const std::optional<Tile>& laid() const { return laid_; }
    void lay(Cell cell) { lay(fitted_to(cell)); }
    void take_back();
    /// To the next way that fits where the tile is. False if there is only one.
    bool rotate(bool backwards);
    bool can_rotate() const;

    // The figure.
    const std::vector<Move>& figure_moves() const { return figure_moves_; }
    Move chosen() const { return chosen_; }
    Spot spot_of(Move move) const;
    std::vector<Tool> tools() const;
    Tool tool() const { return tool_; }
    /// The moves to offer spots for on one tile: one for each segment that can take a figure.
    std::vector<Move> offered_on(Cell cell) const;
    /// Those of the tool in use that lie elsewhere than on the provisional tile.
    std::vector<Move> offered_afar() const;
    /// Those that Tab goes through, tool by tool.
    std::vector<Move> offered_in_turn() const;
    /// What a click on a segment means. It may be illegal.
    Move move_at(Spot spot) const;
    void choose(Move move);
    /// Takes up a tool and chooses its first move, or with the same tool again its next.
    void use(Tool tool);

    /// Tab: the next cell, or the next figure move.
    void next(bool backwards);
    /// Sets up these legal moves, as a hint suggests them: a placement, with or without its figure move, or a step.
    void propose(std::span<const Move> moves);
    /// What confirming would play; nothing if a choice is still missing.
    std::vector<Move> moves() const;

private:
    void lay(Tile tile);
    std::vector<Move> moves_of(Tool tool) const;

    Phase phase_ = Phase::over;
    std::size_t revision_ = 0;
    std::shared_ptr<const State> base_;
    std::shared_ptr<const State> with_tile_;
    std::shared_ptr<const State> with_figure_;
    std::optional<DesignId> design_;
    Rotation rotation_ = Rotation::r0;
    std::vector<Cell> cells_;
    std::optional<Cell> highlighted_;
    std::optional<Tile> laid_;
    std::vector<Move> figure_moves_;
    Move chosen_;
    Tool tool_ = Tool::meeple;
};

}  // namespace bastide::ui
