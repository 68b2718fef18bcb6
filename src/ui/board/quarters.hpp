// The quarters of the City on the board: their banners, the followers who wait in them, and the Count.
#pragma once

#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Where a quarter lies; empty on a board with none of the City's tiles.
Rect quarter_rect(const Grid& grid, const Board& board, Quarter quarter);

/// One figure that is drawn for `count` waiting followers.
struct Party {
    Waiting who;
    int count = 1;
    Point centre;
    float height = 0;
};
/// In rows on the quarter's court. Each stands alone while that is legible; after that, those alike stand as one.
std::vector<Party> parties_in(const Page& page, const Grid& grid, const Tableau& tableau, Quarter quarter);

void draw_quarters(Page& page, const Grid& grid, const Tableau& tableau);

}  // namespace bastide::ui
