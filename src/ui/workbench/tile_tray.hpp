#pragma once

#include "ui/kit/layout.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::workbench {

/// The tiles that fit an empty cell, already turned, and a filter for the sides that touch nothing.
class TileTray {
public:
    using Choose = std::function<void(App&, Tile)>;

    void open(const State& state, Cell cell);
    /// The control of the first tile, if there is one.
    std::string first_choice() const;
    /// The tile that the pointer or the keyboard is on, to show in its cell.
    std::optional<Tile> considered(const Attention& attention) const;
    View view(const Choose& choose, bool with_letters);

private:
    /// What each side of a tile shows, if it matters.
    using Edges = std::array<std::optional<Terrain>, all_sides.size()>;

    View filter(Side side);
    void next_terrain(Side side);

    Edges demanded_;
    Edges wanted_;
    std::vector<Tile> fitting_;
    std::vector<Tile> shown_;
    float scroll_ = 0;
};

View tile_grid(Views tiles, std::size_t across, float& scroll);

}  // namespace bastide::ui::workbench
