#pragma once

#include "ui/app/disclosure.hpp"
#include "ui/board/board_view.hpp"
#include "ui/workbench/bench.hpp"
#include "ui/workbench/city_tray.hpp"
#include "ui/workbench/figure_tray.hpp"
#include "ui/workbench/presenter.hpp"
#include "ui/workbench/tile_tray.hpp"

namespace bastide::ui::workbench {

/// There are no tools to switch between: a cursor lies on one cell, and the panel offers what can be done there.
/// The board has the keyboard whenever no control has the focus.
class Workbench : public Screen {
public:
    /// `remark` is shown as it opens, unless it is empty.
    Workbench(Arrangement arrangement, std::optional<GameKey> key, std::string remark);

    void lay_out(const App& app, Page& page) override;
    bool tells_of_failed_save() const override { return true; }
    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return bench_.record().rules; }
    void on_show(App& app) override;
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    void on_result(App& /*app*/, const Input& result) override { bench_.on_result(result); }
    std::optional<Document> document() const override { return bench_.session().document(); }
    News news(const App& app) const override;

private:
    struct Regions {
        Rect panel, toolbar, prompt, board;
    };

    // workbench.cpp: what it does.
    const Tile* tile_at_cursor() const { return cursor_ ? bench_.state().board.at(cursor_->cell) : nullptr; }
    bool is_in_quarter() const { return tile_at_cursor() != nullptr && layout_of(*tile_at_cursor()).segments.empty(); }
    bool is_on_segment() const { return tile_at_cursor() != nullptr && !is_in_quarter(); }
    FigureTray figure_tray();
    CityTray city_tray() { return {bench_, quarter_}; }
    bool click_quarter(const Grid& grid, Point at);
    void show_position();
    void move_cursor(Spot to);
    void pick(Spot spot);
    void lay(App& app, Tile tile);
    void click(App& app, Point at);
    bool on_board_key(App& app, const KeyPressed& key);
    bool on_presenting_key(App& app, const KeyPressed& key);
    void run_final_scoring(App& app);
    void offer_export(App& app);
    static void offer_positions(App& app);

    // workbench_layout.cpp and workbench_panel.cpp: how it looks.
    static Regions regions_in(Size window, bool presenting);
    std::string prompt(const App& app) const;
    std::string cursor_in_words() const;
    void read_cells(Page& page);
    void draw_board(Page& page) const;
    void draw_floating_card(Page& page) const;
    View panel(const Page& page, float width, bool explains);
    View tray();
    View awards();
    View toolbar();
    View scoring(const Page& page);
    void lay_out_view_buttons(Page& page, Point corner);
    void lay_out_presentation(Page& page, const Regions& regions);

    Bench bench_;
    BoardView board_;
    std::string remark_;
    Disclosure disclosure_;
    bool was_presenting_ = false;
    Scores at_end_{};
    std::vector<Award> awards_;
    std::vector<Cell> open_cells_;
    std::optional<Spot> cursor_;         ///< Its segment means something only on a tile.
    Quarter quarter_ = Quarter::castle;  ///< Where the cursor is, while it is inside the walls.
    std::optional<Cell> hovered_;
    TileTray tile_tray_;
    float tray_scroll_ = 0;
    bool fields_ = true;
    Presenter presenter_;
};

}  // namespace bastide::ui::workbench
