// The one layout of all that is presented. The words lie beside, above or below the board, and never over it.
#pragma once

#include "ui/slides/slide.hpp"

namespace bastide::ui {

struct Stage {
    Rect board;
    Rect margin;           ///< The activity's, along the board.
    Rect banner;           ///< Empty if the words head the column.
    Rect column;           ///< Empty if there is nothing to put in it.
    bool is_foot = false;  ///< The column lies below a wide board, as two side by side.
    Font words, body;
    Rect extent;         ///< What the board is fitted to, in cells.
    Rect answer_extent;  ///< The same once the activity has closed, and its empty spaces need no room.
    bool has_tally = false;
};

/// The strip of buttons at the right of the window, and all that it leaves.
Rect rail_of(const Page& page);
Rect room_beside_rail(const Page& page);

/// The arrangement that gives the largest tiles and text, among those that have room for every beat.
Stage stage_for(const Page& page, const Slide& slide);

View banner_view(const Slide& slide, const Stage& stage);
/// With `aside` in place of all that the beat has to tell. Whatever is too long scrolls, by `scroll`.
View column_view(const Page& page, const Slide& slide, std::size_t beat, const Stage& stage, float& scroll,
                 const View& aside = {});
View doors_view(const Slide& slide);

}  // namespace bastide::ui
