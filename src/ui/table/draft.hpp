#pragma once

#include <variant>

#include "bastide/game.hpp"
#include "ui/table/figuring.hpp"
#include "ui/table/picking.hpp"

namespace bastide::ui {

/// The decision that a person is putting together. Nothing in it is final, and every choice in it is the engine's.
class Draft {
public:
    enum class Change : std::uint8_t { none, choice, tile_moved };

    explicit Draft(const Game& game);

    /// Null while picking.
    const Placing* placing() const {
        return figuring() != nullptr ? &figuring()->placing : std::get_if<Placing>(&stage_);
    }
    const Figuring* figuring() const { return std::get_if<Figuring>(&stage_); }
    const Picking* picking() const { return std::get_if<Picking>(&stage_); }

    /// The game before the draft, and with all of it that shows.
    const State& base() const { return *base_; }
    const State& shown() const { return figuring() != nullptr ? figuring()->shown() : *base_; }
    Step step() const { return shown().turn.step; }
    std::optional<DesignId> design() const { return design_; }
    /// Beside the box, until somebody says which tile was drawn. Nothing is offered meanwhile.
    bool awaits_tile() const { return !design_ && step() == Step::tile; }
    std::optional<Tile> laid() const {
        return figuring() != nullptr ? std::optional(figuring()->tile()) : std::nullopt;
    }
    /// As the tile in hand is shown.
    Rotation rotation() const;
    /// Those that the tile fits, or that are offered.
    std::vector<Cell> cells() const;
    bool is_legal(Cell cell) const { return std::ranges::count(cells(), cell) > 0; }
    std::optional<Cell> highlighted() const;
    /// What confirming would play; nothing if a choice is still missing.
    std::vector<Move> moves() const;
    /// What has become of `shown` since this was last asked.
    Change take_change() { return std::exchange(change_, Change::none); }

    /// One that is not offered highlights nothing.
    void highlight(const Target& target);
    void lay(Cell cell) { lay(placing()->fitted_to(cell)); }
    void take_back();
    /// False if the tile fits only one way where it is.
    bool rotate(bool backwards);
    bool use(Tool tool);
    /// Tab: the next cell, figure move or offer.
    void next(bool backwards);
    /// Sets up those of these moves that are legal here: a placement, a figure move, or an offer.
    void propose(std::span<const Move> moves);
    void propose(Move move) { propose({&move, 1}); }

private:
    Placing* in_hand() { return const_cast<Placing*>(placing()); }
    Figuring& changed_figuring();
    void lay(Tile tile);

    std::shared_ptr<const State> base_;
    std::optional<DesignId> design_;
    std::variant<Picking, Placing, Figuring> stage_;
    Change change_ = Change::choice;
};

}  // namespace bastide::ui
