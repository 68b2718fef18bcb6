#pragma once

#include "ui/forms/prompt_bar.hpp"
#include "ui/table/aids/drawer.hpp"
#include "ui/table/table_view.hpp"

namespace bastide::ui {

/// The screen on which a game is played. It passes input to its guests, the turn and the board, and tells the view
/// what has changed. table_layout.cpp arranges it, and table_staging.cpp does for a pupil.
class Table : public Screen {
public:
    Table(std::shared_ptr<Session> session, Guests guests);

    void lay_out(const App& app, Page& page) override;
    bool tells_of_failed_save() const override { return true; }
    bool can_present() const override { return allowed_.presenting; }
    std::size_t slide() const override { return game().state().board.tiles().size(); }
    std::optional<Rules> rules_in_play() const override { return game().rules(); }
    std::optional<Document> document() const override;
    void on_hide(App& app) override { tell_guests(app, TableHidden{}); }
    void on_close(App& app) override { tell_guests(app, TableClosed{}); }
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    void on_result(App& app, const Input& result) override;
    News news(const App& app) const override;

private:
    struct Places {
        Rect column;  // the drawer's or a guest's
        Rect board;
        Rect rail;  // the figures to choose from
        Rect prompt;
        Point zoom;  // the bottom left of its buttons
        Rect panel;
    };

    const Game& game() const { return session_->game(); }
    const Draft& draft() const { return input_.draft; }
    TableParts parts() { return {*session_, view_.board, input_.draft, focus}; }
    bool has_running_clock() const { return game().terms().clock && game().step() != Step::over; }
    Aside aside() const;
    bool tell_guests(App& app, const TableEvent& event);

    void follow(App& app);
    void play_draft(App& app);
    bool on_aid_key(App& app, const KeyPressed& key);
    void on_escape(App& app);
    void leave(App& app);
    void undo(App& app);
    void toggle_hint(App& app);
    void explain_score(App& app, Seat who);
    void open_final_scoring(App& app);

    Places places(const Page& page) const;
    Places staged_places(const Page& page, Staging staging) const;
    Prompt prompt() const;
    std::string save_warning() const;
    /// Gives what a card should keep clear of.
    std::vector<Obstacle> lay_out_notes(Page& page, const Places& where);
    void draw_cards(Page& page, const std::vector<Obstacle>& taken) const;
    Roster roster(Seconds now);
    Homes lay_out_panel(const App& app, Page& page);
    /// In place of the panel. It may take the foot of the column.
    Homes lay_out_staged_panel(const App& app, Page& page, Places& where, Staging staging);
    void lay_out_tile_in_hand(Page& page, Rect room);
    View guests_view(const Page& page);
    View buttons(const App& app, bool in_one_row);

    std::shared_ptr<Session> session_;
    Guests guests_;
    Allowed allowed_;
    TableView view_;
    TurnInput input_;
    Drawer drawer_;
    std::optional<Language> language_;  // that what is on show was worded in; none at first
    std::optional<Seconds> final_scoring_due_;
};

}  // namespace bastide::ui
