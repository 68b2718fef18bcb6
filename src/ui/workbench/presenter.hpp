#pragma once

#include "ui/board/board_view.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

/// The workbench at a projector. Page Down goes through the claimed features a line at a time, then gives the totals.
class Presenter {
public:
    /// Hides every answer again.
    void restart() { *this = {}; }
    bool shows_totals() const { return shows_totals_; }
    void forward(App& app, BoardView& board);
    void back(App& app, BoardView& board);
    /// `focus` is the screen's.
    bool on_key(App& app, const KeyPressed& key, BoardView& board, std::string& focus);

    // presenter_layout.cpp
    void refresh(App& app, BoardView& board, bool is_new) const;
    void lay_out(const App& host, Page& page, Bench& bench, BoardView& board, const Scores& at_end);

private:
    std::size_t visited_ = 0;
    bool shows_totals_ = false;
};

}  // namespace bastide::ui::workbench
