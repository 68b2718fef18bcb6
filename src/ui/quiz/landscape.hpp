// Small tables for the quiz, grown a tile at a time round the thing that is asked about.
#pragma once

#include "record/deal.hpp"

namespace bastide::ui {

struct Brief {
    SegmentKind kind = SegmentKind::road;
    int tiles = 3;  ///< About how many.
    bool finished = true;
    bool wants_marks = false;  ///< Coats of arms, inns and cathedrals are preferred.
};

struct Landscape {
    std::vector<Tile> tiles;
    Spot subject;  ///< On the first tile.
};

/// No more than 4 tiles by 3. It may fall short of the brief, so the caller looks at what came.
Landscape grow_landscape(const Brief& brief, const Rules& rules, Dice& dice);

}  // namespace bastide::ui
