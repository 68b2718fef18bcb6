#pragma once

#include "ui/editor/pickers.hpp"
#include "ui/editor/step_form.hpp"
#include "ui/editor/step_kinds.hpp"
#include "ui/editor/strip.hpp"
#include "ui/workbench/worktop.hpp"

namespace bastide::ui::editor {

/// The steps at the left, the open one's board in the middle, and its panel at the right. The panel has the step's
/// form, or while the board has a cursor, the workbench's tray.
class Editor : public Screen {
public:
    /// `remark` is shown as it opens.
    explicit Editor(Desk desk, std::optional<std::string> remark = std::nullopt);

    void lay_out(const App& app, Page& page) override;
    std::optional<Rules> rules_in_play() const override { return top_.bench().record().rules; }
    std::optional<Document> document() const override;
    void on_show(App& app) override;
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    News news(const App& app) const override;

private:
    struct Regions {
        Rect toolbar, add, steps, step_tools, panel, board_tools, prompt, board;
    };

    // editor.cpp: what it does.
    void take_input(App& app);
    void follow_desk(App& app, Desk::Change change);
    void show_position(App& app, bool is_other_step);
    void settle_keyboard(App& app, bool has_typed);
    void add_step(App& app, std::optional<Kind> kind);
    void offer_steps(App& app);
    void offer_positions(App& app);
    void edit_position(App& app);
    void toggle_star(App& app);
    bool is_shown(Spot spot) const;
    void toggle_shown(App& app);

    // editor_layout.cpp and editor_panel.cpp: how it looks.
    static Regions regions_in(Size window);
    View toolbar();
    View board_tools();
    View invitation();
    void draw_board(const App& app, Page& page) const;
    void lay_out_letters(Page& page, Rect board);
    std::string prompt(const App& app) const;
    View panel(const App& app, bool explains);
    View pointing_buttons();

    Desk desk_;
    std::optional<std::string> remark_;
    Strip strip_{desk_};
    StepForm form_{desk_};
    workbench::Worktop top_;
    TextField title_{max_title_length};
    std::string title_taken_;  ///< As it was when it was last written into the lesson.
    PositionSearch search_;
    std::optional<Spotlight> shown_light_;
    std::optional<std::string> wanted_focus_;
};

}  // namespace bastide::ui::editor
