// A feature lit up on the table, with what counts in it numbered.
#pragma once

#include "bastide/award.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"
#include "ui/words/explanation.hpp"

namespace bastide::ui {

struct Spotlight {
    struct Region {
        std::vector<Outline::Part> parts;
        Rgba rim;
        Rgba wash;
        std::vector<Colour> leaders;  ///< Their emblems sit on the rim, so that its colour is not the only sign.
    };
    /// On a counted tile or city.
    struct Number {
        Tile tile;
        std::optional<SegmentIndex> segment;  ///< None for the middle of the tile.
        int value = 0;                        ///< 0 crosses it out.
    };

    std::vector<Region> regions;
    std::vector<Number> numbers;
    std::vector<Feature::Edge> open_edges;
    std::vector<Cell> empty_cells;  ///< Round a monastery or garden.
    std::optional<Rect> extent;     ///< Of all that it lights; goods have none.
    std::vector<Colour> owners;
    Explanation explanation;
};

/// The feature at a spot as it stands, which must not be a river.
Spotlight spotlight_on(const Tableau& tableau, Spot spot);
/// An award, of this moment or an earlier one.
Spotlight spotlight_on(const Tableau& tableau, const Award& award);

/// What a screen adds to a board, from the bottom up.
struct Layers {
    std::function<void()> on_tiles;
    std::span<const Spotlight> lights;
    std::function<void()> under_figures;
    std::optional<Point> dragon;  ///< In cells, while it moves.
    /// A lone light numbers what counts in it. At a projector that waits, with the rest of the answer.
    bool numbered = true;
    bool seams = false;  ///< For counting tiles. A presented board always has them.
};
/// Every screen's board is drawn by this.
void draw_board(Page& page, const Grid& grid, const Tableau& tableau, const Layers& layers = {});
/// All of a tableau, fitted into an area: a thumbnail, or a picture for a page. Wide gaps are closed up.
void draw_fitted(Page& page, Rect area, const Tableau& tableau, float most_tile_size);

inline std::span<const Spotlight> one_or_none(const Spotlight* light) { return {light, light != nullptr ? 1U : 0U}; }

}  // namespace bastide::ui
