#pragma once

#include "ui/board/board_view.hpp"
#include "ui/workbench/bench.hpp"
#include "ui/workbench/city_tray.hpp"
#include "ui/workbench/figure_tray.hpp"
#include "ui/workbench/tile_tray.hpp"

namespace bastide::ui::workbench {

/// A position being laid out, on the workbench or in the lesson editor. There are no tools to switch between: a cursor
/// lies on one cell, and a tray offers what can be done there. The board has the keyboard whenever no control has the
/// focus.
class Worktop {
public:
    explicit Worktop(Bench bench);

    Bench& bench() { return bench_; }
    const Bench& bench() const { return bench_; }
    BoardView& board() { return board_; }
    const BoardView& board() const { return board_; }

    // worktop.cpp: what it does.
    /// Call when the bench has changed. The camera is left alone.
    void show(bool with_fields);
    /// Its segment means something only on a tile.
    std::optional<Spot> cursor() const { return cursor_; }
    bool is_in_quarter() const { return tile_at_cursor() != nullptr && layout_of(*tile_at_cursor()).segments.empty(); }
    bool is_on_segment() const { return tile_at_cursor() != nullptr && !is_in_quarter(); }
    void move_cursor(Spot to);
    void drop_cursor();
    void on_gesture(App& app, const Gesture& gesture);
    /// `focus` is the screen's: Enter gives it to the tray, and Esc takes it back.
    bool on_key(App& app, const KeyPressed& key, std::string& focus);

    // worktop_layout.cpp: how it looks.
    void draw(Page& page, const Layers& layers = {}) const;
    /// That of the feature being explained, over the board.
    void draw_card(Page& page) const;
    /// Only while there is a cursor.
    View tray(const App& app);
    /// Those of the camera, and the switch for the tiles' names. Gives the place for one more.
    Rect lay_out_buttons(const App& app, Page& page, Point bottom_left);
    std::string prompt(const App& app, bool has_keyboard) const;
    void read_cells(Page& page);
    void add_cursor_news(News& news) const;

private:
    const Tile* tile_at_cursor() const { return cursor_ ? bench_.state().board.at(cursor_->cell) : nullptr; }
    FigureTray figure_tray();
    CityTray city_tray() { return {bench_, quarter_}; }
    bool click_quarter(const Grid& grid, Point at);
    void pick(Spot spot);
    void lay(App& app, Tile tile);
    void click(App& app, Point at);
    bool on_board_key(App& app, const KeyPressed& key, std::string& focus);
    void draw_cursor(Page& page, const Grid& grid) const;
    std::string cursor_in_words() const;

    Bench bench_;
    BoardView board_;
    std::vector<Cell> open_cells_;
    std::optional<Spot> cursor_;
    Quarter quarter_ = Quarter::castle;  ///< Where the cursor is, while it is inside the walls.
    std::optional<Cell> hovered_;
    TileTray tile_tray_;
    float tray_scroll_ = 0;
};

}  // namespace bastide::ui::workbench
