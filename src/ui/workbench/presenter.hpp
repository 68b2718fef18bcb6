#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui::workbench {

/// The workbench at a projector. Page Down goes through the claimed features a line at a time, then gives the totals.
class Presenter {
public:
    /// Of its column, which grows with the window's height as the text does.
    static float width(Size window) { return std::round(projected_height(window) * 0.52F); }

    /// Hides every answer again.
    void restart() { *this = {}; }
    bool shows_totals() const { return shows_totals_; }
    void forward(App& app, BoardView& board);
    void back(App& app, BoardView& board);

private:
    std::size_t visited_ = 0;
    bool shows_totals_ = false;
};

}  // namespace bastide::ui::workbench
