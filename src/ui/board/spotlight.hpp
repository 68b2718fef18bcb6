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

/// Goes under the figures.
void draw_outlines(Page& page, const Grid& grid, const Spotlight& spotlight, float opacity = 1);
/// Goes over them, and steps aside from them.
void draw_numbers(Page& page, const Grid& grid, const Tableau& tableau, const Spotlight& spotlight);

/// Tiles and figures, with a spotlight if one is given. At a projector its numbers wait, with the rest of the answer.
void draw_lit(Page& page, const Grid& grid, const Tableau& tableau, const Spotlight* spotlight, bool numbered = true);

}  // namespace bastide::ui
