#include "ui/editor/solving.hpp"

#include "rules/turn.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/guest.hpp"
#include "ui/table/note.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/tile_names.hpp"
#include "ui/workbench/tile_tray.hpp"

namespace bastide::ui::editor {
namespace {

/// Takes down one decision, and closes the table without playing it.
class MoveRecorder : public Guest {
public:
    MoveRecorder(Desk& desk, MoveRole role)
        : desk_(desk), role_(role), document_{desk.manuscript().title().reads, desk.manuscript().text(), {}, true} {}

    void limit(const App& app, Allowed& allowed) const override {
        allowed.disclosure = Disclosure::of_lesson(app, false);
        allowed.undo = allowed.menu = allowed.presenting = false;
    }

    bool on(App& app, TableParts /*table*/, const TableEvent& event) override {
        const auto* confirming = std::get_if<Confirming>(&event);
        if (confirming == nullptr) return false;
        // A new solution opens its step afresh, at the text.
        const Edited edited = with(confirming->moves);
        if (role_ == MoveRole::solution ? desk_.rearrange(app, edited, desk_.at()) : desk_.edit(app, edited)) app.pop();
        return true;
    }

    void describe(Aside& aside) const override {
        aside.has_column = true;
        aside.document = &document_;
        aside.stars = desk_.step().marks;
    }

    void add_news(const App& /*app*/, const Draft& /*draft*/, News& news) const override { news.push_back(request()); }

    void mark(Page& page, TableParts table, const Grid& grid) override {
        for (Cell cell : desk_.step().marks)
            if (!table.draft.laid() || table.draft.laid()->cell != cell) draw_star(page, grid.rect(cell));
    }

    void lay_out(Page& page, TableParts /*table*/, Rect& room) override {
        const std::string heading = say(
            for_this(role_, sentence("Play the solution"), sentence("Another right move"), sentence("A wrong move")));
        draw_sheet(page, room,
                   column({paragraph(heading, {Face::serif, 28}, palette::title), paragraph(request()),
                           button("cancel", say("Cancel"), close_screen, {.focusable = false})},
                          12)
                       .padded(20, 17));
    }

private:
    std::string request() const {
        return say(for_this(role_, sentence("Make the move that your pupils should find, and end the turn."),
                            sentence("Make another move that should count as right, and end the turn."),
                            sentence("Make a move that you expect some to try, and end the turn. Then write your "
                                     "reply to it.")));
    }

    Edited with(std::span<const Move> moves) const {
        switch (role_) {
            case MoveRole::solution: return desk_.manuscript().with_solution(desk_.at(), moves);
            case MoveRole::also_right: return desk_.manuscript().with_accepted(desk_.at(), moves);
            case MoveRole::wrong: break;
        }
        return desk_.manuscript().with_wrong_move(desk_.at(), moves);
    }

    Desk& desk_;
    MoveRole role_;
    Document document_;
};

void open_recording_table(App& app, Desk& desk, Game table, MoveRole role) {
    app.push(table_screen(std::make_shared<Session>(std::move(table), std::nullopt, Session::Keeping::unsaved),
                          std::make_shared<MoveRecorder>(desk, role)));
}

// The draws so far are named too, so that the chosen tile is the next.
Result<Game, RecordError> with_tile_in_hand(const Game& table, DesignId design) {
    Record record = table.up_to(table.now()).record();
    record.deck.clear();
    for (Move move : record.moves)
        if (move.draws()) record.deck.push_back(move.tile);
    record.deck.push_back(design);
    return Game::open(std::move(record));
}

std::vector<DesignId> playable_designs(const State& state) {
    std::vector<DesignId> designs;
    if (state.turn.step != Step::tile) return designs;
    const auto moves = std::make_unique<MoveList>();
    for (DesignId design : all_designs) {
        if (std::ranges::count(state.bag.drawable(), design) == 0) continue;
        legal_moves(state, design, *moves);
        if (!moves->empty() && (*moves)[0].kind == MoveKind::place) designs.push_back(design);
    }
    return designs;
}

class TaskTilePicker : public Overlay {
public:
    TaskTilePicker(Desk& desk, std::vector<DesignId> designs) : desk_(desk), designs_(std::move(designs)) {}

    void lay_out(const App& app, Page& page) override {
        const bool with_letters = app.get(workbench::shows_tile_names);
        Views tiles;
        for (DesignId design : designs_)
            tiles.push_back(
                tile_button({.id = control_for(design), .press = [this, design](App& on) { choose(on, design); }},
                            {design})
                    .under([=](Page& on, Rect rect) {
                        if (with_letters) workbench::draw_tile_letter(on, rect, design);
                    }));
        const Game& table = desk_.step().table;

        dialog(page, say("Which tile does {name} draw?", {{"name", name_of(table.player(table.to_move()))}}), 960,
               row({fitted_view(*tableau_, 72)
                        .padded(12, 12)
                        .on({.radius = 7, .fill = art::rgb(0x3E2718)})
                        .wide(330)
                        .high(300)
                        .grows(0),
                    workbench::tile_grid(std::move(tiles), 6, scroll_)},
                   18));
        page.start_focus_on(control_for(designs_.front()));
    }

private:
    static std::string control_for(DesignId design) { return "draw " + std::string(id_of(design)); }

    void choose(App& app, DesignId design) {
        app.pop();
        if (auto table = with_tile_in_hand(desk_.step().table, design))
            open_recording_table(app, desk_, std::move(*table), MoveRole::solution);
    }

    Desk& desk_;
    std::vector<DesignId> designs_;
    std::unique_ptr<const Tableau> tableau_ =
        std::make_unique<const Tableau>(desk_.step().table.state(), desk_.step().table.players());
    float scroll_ = 0;
};

}  // namespace

void choose_tile_and_solve(App& app, Desk& desk) {
    const Game& table = desk.step().table;
    if (table.step() != Step::tile && table.step() != Step::over) return record_move(app, desk, MoveRole::solution);
    std::vector<DesignId> designs = playable_designs(table.state());
    if (designs.empty()) return app.warn(say("No tile can be played here. Change the position first."));
    app.push(std::make_unique<TaskTilePicker>(desk, std::move(designs)));
}

void record_move(App& app, Desk& desk, MoveRole role) { open_recording_table(app, desk, desk.step().table, role); }

}  // namespace bastide::ui::editor
