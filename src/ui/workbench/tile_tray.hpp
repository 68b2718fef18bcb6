#pragma once

#include "ui/kit/page.hpp"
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
    void lay_out(Page& page, Rect rect, const Choose& choose);

private:
    void lay_out_filter(Page& page, Rect rect, Side side);
    void next_terrain(Side side);

    Edges demanded_;
    Edges wanted_;
    std::vector<Tile> fitting_;
    std::vector<Tile> shown_;
    float scroll_ = 0;
};

/// A tile that can be pressed.
void tile_button(Page& page, Control control, const art::TilePicture& picture);

/// Square cells in rows, in an area that scrolls. `lay_out` is given each one's number and place.
void scrolling_grid(Page& page, Rect view, std::size_t count, int columns, float& scroll,
                    const std::function<void(std::size_t, Rect)>& lay_out);

}  // namespace bastide::ui::workbench
