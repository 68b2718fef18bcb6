// What floats over the table, or lies beside it.
#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui {

/// A few sentences in a dark bubble that the pointer reaches through. It goes where it covers least, and adds
/// itself to `taken`.
void float_note(Page& page, const BoardView& board, const std::string& text, bool is_warning, Rect subject,
                std::vector<Obstacle>& taken);
/// Keeps the app's notice and the tips off what is vital in `taken`, and off the controls of the turn.
void usher_round(Page& page, const BoardView& board, std::vector<Obstacle> taken);

/// Points out a space.
void draw_star(Page& page, Rect cell);

inline bool is_upright(const Page& page) { return page.size().height > page.size().width; }

/// Cut from the top of `room`, and no taller than its content.
void draw_sheet(Page& page, Rect& room, const View& content);
/// A row to press, which is marked if its item is on.
View option(Control control, View content);

}  // namespace bastide::ui
