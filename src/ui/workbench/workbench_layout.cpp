#include "record/notation.hpp"
#include "record/text.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/quarters.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/prompt_bar.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/workbench.hpp"

namespace bastide::ui::workbench {

Workbench::Regions Workbench::regions_in(Size window, bool presenting) {
    Rect rest = Rect{0, 0, window.width, window.height}.inset(10);
    Regions regions;
    regions.panel = rest.cut_right(presenting ? Presenter::width(window) : 324, 10);
    regions.toolbar = rest.cut_top(presenting ? 44 : 38, 8);
    regions.prompt = rest.cut_bottom(presenting ? 0 : 36, 6);
    regions.board = rest;
    return regions;
}

void Workbench::lay_out(const App& app, Page& page) {
    const Regions regions = regions_in(page.size(), page.presenting());
    backdrop(page);
    page.entitle(say("Workbench"));
    if (page.presenting()) return lay_out_presentation(page, regions);

    draw_board(page);
    // A feature is explained under the tray if there is room, and else over the board.
    const Rect inside = regions.panel.inset(20, 14);
    const bool explains = is_on_segment() && board_.spotlight() != nullptr &&
                          panel(page, inside.width, true).height(page, inside.width) <= inside.height;
    if (!explains) draw_floating_card(page);
    draw_prompt(page, regions.prompt.inset(48, 0),
                {.text = prompt(app), .is_warning = bench_.session().save_failure().has_value()});

    // Tab goes through the controls in this order.
    sheet(page, regions.panel);
    panel(page, inside.width, explains).draw(page, inside);
    toolbar().draw(page, regions.toolbar);
    page.keep_notice_below(regions.toolbar.bottom());
    lay_out_view_buttons(page, {regions.board.x, regions.prompt.bottom()});
    read_cells(page);
}

void Workbench::read_cells(Page& page) {
    if (!page.is_read()) return;
    const Grid grid = board_.grid(page.now());
    const auto go_to = [this](App& app, Cell cell) {
        move_cursor({cell});
        board_.camera().reveal(app, extent_of(cell));
    };
    read_board(page, grid, board_.tableau(), go_to);
    for (Cell cell : open_cells_)
        page.control({.id = "@cell " + write_cell(cell),
                      .rect = grid.rect(cell),
                      .press = [go_to, cell](App& app) { go_to(app, cell); },
                      .focusable = false,
                      .item = {.name = space_in_words(bench_.state(), bench_.players(), cell)}});
}

std::string Workbench::cursor_in_words() const {
    const State& state = bench_.state();
    if (is_in_quarter()) return quarter_in_words(state, bench_.players(), quarter_);
    if (!is_on_segment()) return space_in_words(state, bench_.players(), cursor_->cell);
    return tile_in_words(state.board, *state.board.at(cursor_->cell));
}

News Workbench::news(const App& app) const {
    News lines;
    if (cursor_ && !app.presenting()) lines.push_back(cursor_in_words());
    if (is_on_segment() && !app.presenting())
        lines.push_back(as_sentences(
            {labelled(say("Spot"), describe(bench_.state().board.segment_of(bench_.state().board.node_at(*cursor_)))),
             figures_on(bench_.state(), bench_.players(), *cursor_)}));
    add_news(lines, app, board_);
    if (app.presenting() && presenter_.shows_totals()) lines.push_back(scores_in_words(bench_.players(), at_end_));
    return lines;
}

void Workbench::draw_floating_card(Page& page) const {
    const Grid resting = board_.camera().final_grid();
    std::vector<Obstacle> obstacles;
    obstacles.reserve(open_cells_.size() + 1);
    for (Cell cell : open_cells_) obstacles.push_back({resting.rect(cell), 0.3F});
    if (cursor_) obstacles.push_back({resting.rect(cursor_->cell), 20});
    board_.draw_card(page, obstacles);
}

void Workbench::lay_out_view_buttons(Page& page, Point corner) {
    const float side = BoardView::buttons_size.width;
    board_.lay_out_buttons(page, corner);
    button(page, "fields", {corner.x, corner.y - BoardView::buttons_size.height - side - 6, side, side}, "",
           [this](App&) { fields_ = !fields_; },
           {.tone = fields_ ? Tone::plain : Tone::dark,
            .icon = art::Icon::eye,
            .tip = fields_ ? say("Leave the fields unshaded (F)") : say("Shade the farmers’ fields (F)"),
            .radius = side / 2});
}

void Workbench::draw_board(Page& page) const {
    const Grid grid = board_.grid(page.now());
    const Board& board = bench_.state().board;
    for (Cell cell : open_cells_)
        if (cell != hovered_) draw_open_cell(page, grid.rect(cell));
    for (const std::optional<Cell> cell : {hovered_, cursor_ ? std::optional(cursor_->cell) : std::nullopt})
        if (cell && board.at(*cell) == nullptr) draw_open_cell(page, grid.rect(*cell), true);
    board_.draw(page);
    if (!cursor_) return;
    if (is_in_quarter()) return draw_frame(page, quarter_rect(grid, board, quarter_), palette::gold);
    if (const auto tile = tile_tray_.considered(page.attention()); tile && !is_on_segment())
        page.add(Sprite{board_.tableau().next_picture(tile->design, tile->rotation), grid.rect(tile->cell), 0.85F,
                        grid.zooming});
    draw_frame(page, grid.rect(cursor_->cell), palette::gold);
    if (!is_on_segment() || std::ranges::count(bench_.position().figures, *cursor_, &Figure::spot) > 0) return;
    page.add(Box{.rect = Rect::around(anchor_of(grid, board, *cursor_), 32),
                 .radius = 16,
                 .border = palette::white,
                 .border_width = 3,
                 .shadow = palette::shadow,
                 .shadow_blur = 3,
                 .shadow_drop = 0});
}

std::string Workbench::prompt(const App& app) const {
    if (bench_.session().save_failure()) return say("The position could not be saved. Export it to keep it.");
    if (app.by_keyboard()) {
        if (!focus.empty()) return say("Tab and the arrows choose, Enter presses, Esc goes back to the board.");
        if (is_in_quarter()) return say("Space picks a quarter, a number puts a meeple, C brings the Count.");
        if (is_on_segment()) return say("Space picks a part, a number puts that player’s meeple, Delete takes off.");
        return say("The arrows go to a space, and Enter picks a tile for it.");
    }
    if (is_in_quarter()) return say("Meeples who wait in the City score nothing until they are deployed.");
    if (is_on_segment()) return say("Click a part of a tile for its meeples, or an empty space for a tile.");
    return cursor_ ? say("Pick a tile from the panel.")
                   : say("Click any empty space to place a tile, or a feature to see its score.");
}

View Workbench::toolbar() {
    const auto tool = [](const char* id, art::Icon picture, const std::string& text, std::string tip, Action press,
                         bool enabled = true) {
        const ButtonStyle style{
            .tone = Tone::dark, .icon = picture, .enabled = enabled, .tip = std::move(tip), .font = type::note};
        return text.empty() ? button(id, text, std::move(press), style)
                            : button(id, text, std::move(press), style).gives_way();
    };
    return row({tool("back", art::Icon::left, "", say("Leave the workbench"), close_screen),
                tool(
                    "undo", art::Icon::undo, "", say("Undo (Ctrl+Z)"), [this](App& app) { bench_.undo(app); },
                    bench_.can_undo()),
                tool(
                    "redo", art::Icon::redo, "", say("Redo (Ctrl+Y)"), [this](App& app) { bench_.redo(app); },
                    bench_.can_redo()),
                blank(0),
                tool("open", art::Icon::book, say("Open"), say("An empty table, a lesson’s position or a saved one"),
                     offer_positions),
                tool("players", art::Icon::gear, say("Set up"), say("Players, points and rules"),
                     [this](App& app) { app.push(players_dialog(bench_)); }),
                tool("export", art::Icon::picture, say("Export"), say("Name the position, or export it (Ctrl+S)"),
                     [this](App& app) { offer_export(app); }),
                tool("present", art::Icon::computer, say("Present"),
                     say("For a projector, with the answers hidden (P)"), [](App& app) { app.set_presenting(true); }),
                tool("play on", art::Icon::play, say("Play on"),
                     say("Play from here, with the tiles in an order that you choose"),
                     [this](App& app) { app.push(play_on_dialog(bench_)); }),
                spring()},
               6);
}

void Workbench::lay_out_presentation(Page& page, const Regions& regions) {
    board_.draw(page);
    page.label(regions.toolbar, plain_text(bench_.record().title), {Face::serif, 34}, palette::title, Align::centre);
    const View steps = row({button("hide", "", [this](App& app) { presenter_.back(app, board_); },
                                   {.icon = art::Icon::left, .name = say("Back")})
                                .wide(56),
                            button("reveal", say("Show more"), [this](App& app) { presenter_.forward(app, board_); },
                                   {.tone = Tone::primary, .enabled = !presenter_.shows_totals()})
                                .grows()},
                           6);
    const View ways =
        columns({button("open", say("Open"), offer_positions),
                 button("edit", say("Done"), [](App& app) { app.set_presenting(false); }),
                 button("play on", say("Play on"), [this](App& app) { app.push(play_on_dialog(bench_)); })},
                6);
    const View buttons = column({ways, scoring(page), steps}, 6);
    Rect rest = regions.panel;
    const Rect foot = rest.cut_bottom(buttons.height(page, rest.width), 10);
    const auto draw_if_room = [&](const View& view) {
        const float height = view.height(page, rest.width);
        if (height > rest.height) return false;
        view.draw(page, rest.cut_top(height, 8));
        return true;
    };
    // The explanation goes in the column if it can, so that it hides no tile, and the scores make way for it.
    const Spotlight* light = board_.spotlight();
    if (light == nullptr || !draw_if_room(explanation_card(*light, board_.revealed(page)))) board_.draw_card(page);
    const auto totals = presenter_.shows_totals() ? std::optional(at_end_) : std::nullopt;
    draw_if_room(Scoreboard{bench_.state(), bench_.players(), totals}.list().on_sheet(12, 13));
    buttons.draw(page, foot);
    read_board(page, board_.grid(page.now()), board_.tableau());
}

}  // namespace bastide::ui::workbench
