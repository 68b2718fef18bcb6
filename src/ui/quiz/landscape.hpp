// Small tables for the quiz, grown a tile at a time round the thing that is asked about.
#pragma once

#include "record/deal.hpp"

namespace bastide::ui {

struct Brief {
    SegmentKind kind = SegmentKind::road;
    int tiles = 3;  ///< About how many.
    bool finished = true;
    bool wants_marks = false;   ///< Coats of arms, inns and cathedrals are preferred.
    Set<Mark> marks;            ///< The subject has one of these on the tile that it grows from.
    bool wakes_dragon = false;  ///< That tile does.
    bool on_river = false;      ///< A river runs through it.
    bool has_rival = false;     ///< A shrine lies near the monastery, or the other way round.
};

struct Landscape {
    std::vector<Tile> tiles;
    Spot subject;  ///< On the tile that it grew from.
};

/// No more than 4 tiles by 3, or 6 by 5 with the City, which the subject then touches. Where titles are in play, it
/// has more finished roads and cities. It may fall short of the brief, so the caller looks at what came.
Landscape grow_landscape(const Brief& brief, const Rules& rules, Dice& dice);

/// The field at a spot, and then those that would be one with it if rivers did not divide fields.
std::vector<FeatureId> fields_along_river(const Board& board, Spot field);

}  // namespace bastide::ui
