// A class's table as it is drawn.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/marking/class_table.hpp"

namespace bastide::ui {

/// A question, or one pupil's answer to it.
struct TablePlace {
    std::size_t question = 0;
    std::optional<std::size_t> pupil;
    friend bool operator==(const TablePlace&, const TablePlace&) = default;
};

/// The pupils scroll between the headings and the totals. Questions that don't fit are on further pages, and the
/// page is that of the chosen one.
struct ClassGrid {
    const Assignment& assignment;
    const ClassTable& table;
    TablePlace chosen;
    std::function<void(App&, TablePlace)> choose;
    float& scroll;
};

/// What it would like, for all its questions at their ease.
float roomy_width_of(const ClassTable& table);
void lay_out_grid(Page& page, Rect room, const ClassGrid& grid);
/// The control that has the keyboard while a place is chosen.
std::string control_for(TablePlace place);

/// A tick, a tick in a ring, a cross on a solid ground, or a dash.
void draw_marked(Page& page, Rect rect, Marked mark);

}  // namespace bastide::ui
