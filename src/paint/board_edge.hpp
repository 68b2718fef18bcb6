#pragma once

#include "paint/cache.hpp"
#include "paint/canvas.hpp"

namespace bastide::paint {

inline constexpr Rgba cardboard = art::rgb(0x9A7E52);

/// The measures of what surrounds tiles of a size, in the same units as that size.
struct EdgeSizes {
    float thickness = 0;  ///< Of the cardboard, seen from the south.
    float blur = 0;       ///< How far the shadow fades on either side of its edge.

    static EdgeSizes of(float tile_size, float scale) {
        const float size = std::min(tile_size, 140 * scale);
        return {size * 0.045F, size * 0.125F};
    }
};

/// Paints the shadow and the cardboard edge of a board into the empty cells round it, and nothing under its tiles.
class BoardEdge {
public:
    void draw(Canvas& canvas, const ui::Tiles& tiles, float scale);

    void end_frame() { stencils_.end_frame(); }
    std::size_t bytes() const { return stencils_.bytes(); }

    /// The shadow in one empty cell.
    struct Gap {
        unsigned neighbours = 0;  ///< A bit for each tile in the three by three cells round it, row by row.
        int width = 0, height = 0, blur = 0, drop = 0;
        friend auto operator<=>(const Gap&, const Gap&) = default;
    };

private:
    Cache<Gap, Image> stencils_{megabyte};
};

/// A dark line wherever two tiles meet, wide enough for a washed-out projector. The City of Carcassonne stays whole.
void draw_seams(Canvas& canvas, const ui::Tiles& tiles, float scale);

}  // namespace bastide::paint
