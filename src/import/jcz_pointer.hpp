// How JCloisterZone names cells, segments, quarters and figures. Each throws `Unreadable`.
#pragma once

#include "record/entry.hpp"
#include "rules/state.hpp"

namespace bastide::foreign {

Cell jcz_cell(const Entry& position);
Tile jcz_tile(const Entry& placement, const Rules& rules);

/// Whether it points to a quarter, and not to a segment.
bool is_in_city(const Entry& pointer);
Quarter jcz_quarter(const Entry& pointer);

struct Pointed {
    Cell cell;
    SegmentName segment;           ///< As a record writes it, if the table has such a segment.
    bool is_second_field = false;  ///< Of a tile's two that reach no edge.
};
Pointed jcz_segment(const Entry& pointer, const Board& board);

struct JczFigure {
    Seat owner{};
    FigureKind kind = FigureKind::meeple;
};
/// "0.small.3".
JczFigure jcz_figure(const Entry& id);

}  // namespace bastide::foreign
