#pragma once

#include "ui/app/disclosure.hpp"
#include "ui/table/adviser.hpp"
#include "ui/table/aids/drawer.hpp"
#include "ui/table/aids/odds_aid.hpp"
#include "ui/table/celebration.hpp"
#include "ui/table/complaint.hpp"
#include "ui/table/draft.hpp"
#include "ui/table/prompt.hpp"
#include "ui/table/tray.hpp"

namespace bastide::ui {

/// The screen on which a game is played. table.cpp follows the game, table_input.cpp takes the players' input,
/// table_layout.cpp draws, and table_reading.cpp puts it into words for a screen reader.
class Table : public Screen {
public:
    Table(std::shared_ptr<Session> session, std::shared_ptr<Coach> coach);

    void lay_out(const App& app, Page& page) override;
    bool tells_of_failed_save() const override { return true; }
    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return game().rules(); }
    std::optional<Document> document() const override;
    void on_close(App& app) override;
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    void on_result(App& app, const Input& result) override;
    News news(const App& app) const override;

private:
    struct Places {
        Rect column;  // the drawer's or the coach's
        Rect board;
        Rect prompt;
    };
    struct LastTile {
        Cell cell;
        Seat by{};
    };

    const Game& game() const { return session_->game(); }
    TableParts parts() { return {*session_, board_, draft_}; }
    bool is_coached() const { return coach_ && coach_->runs_the_game(); }
    bool takes_moves() const;
    Places places(const Page& page) const;

    // Following the game.
    void follow_game(App& app);
    void follow_disclosure(App& app);
    void celebrate(App& app, std::size_t from);
    void follow_draft(App& app);
    void keep_play_in_view(App& app);
    void open_final_scoring(App& app);

    // Input.
    bool on_move_key(App& app, const KeyPressed& key);
    bool on_aid_key(App& app, const KeyPressed& key);
    void toggle_fields(App& app);
    void on_escape(App& app);
    void on_enter(App& app);
    bool on_click(App& app, Point at);
    bool click_on_figure_step(App& app, Point at);
    void hover(App& app, std::optional<Point> at);
    void next_choice(App& app, bool backwards);
    void lay(App& app, Cell cell);
    void rotate(App& app, bool backwards);
    void choose(App& app, Move move);
    void use(App& app, Tool tool);
    void confirm(App& app);
    void undo(App& app);
    void toggle_hint(App& app);
    void complain(App& app, const Refusal& refusal);
    void remark(App& app, Complaint complaint);
    TrayActions tray_actions();

    // Drawing.
    Prompt prompt() const;
    std::string save_warning() const;
    void draw_board(Page& page, const Grid& grid);
    void draw_last_tiles(Page& page, const Grid& grid) const;
    void draw_tile_in_play(Page& page, const Grid& grid) const;
    void draw_chosen_feature(Page& page, const Grid& grid) const;
    void lay_out_cards(Page& page, const Places& where);
    void lay_out_unplaceable(Page& page, Rect area);
    Homes lay_out_panel(const App& app, Page& page);
    void lay_out_buttons(Page& page, Rect rect);
    void lay_out_closing(Page& page, Rect rect);

    // For a screen reader.
    void read_choices(Page& page, const Grid& grid);
    void read_rotations(Page& page, Rect rect);
    Item space_item(Cell cell) const;
    void announce_moves(App& app, std::size_t from, bool were_heard) const;
    void announce_table(App& app) const;

    std::shared_ptr<Session> session_;
    std::shared_ptr<Coach> coach_;
    std::unique_ptr<Adviser> adviser_;
    std::vector<Coach*> coaches_;
    Draft draft_;
    BoardView board_;

    std::optional<std::size_t> seen_revision_;
    std::optional<std::size_t> seen_draft_;
    std::optional<Tile> seen_laid_;
    Disclosure disclosure_;
    Language language_{};
    std::vector<LastTile> last_tiles_;  // newest first, one for each player
    Scores scores_{};                   // with the fairy's point for this turn
    std::optional<Scores> forecast_;
    std::string preview_;
    OddsAid odds_;
    Drawer drawer_;
    std::optional<Complaint> complaint_;

    Celebration celebration_;
    Span landing_;
    Seat to_move_{};
    Seat moved_before_{};
    Span turn_passing_;
    std::optional<Seconds> final_scoring_due_;
};

}  // namespace bastide::ui
