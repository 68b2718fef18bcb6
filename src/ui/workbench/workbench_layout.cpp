#include "record/notation.hpp"
#include "record/text.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/prompt_bar.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/dialogs.hpp"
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
    Rect tray = regions.panel.inset(20, 14);
    const Rect head = tray.cut_top(panel_head_height(page, tray.width));
    const Rect foot = tray.cut_bottom(38, 10);
    if (!room_for_explanation(page, tray)) draw_floating_card(page);
    draw_prompt(page, regions.prompt.inset(48, 0),
                {.text = prompt(app), .is_warning = bench_.session().save_failure().has_value()});

    // Tab goes through the controls in this order.
    sheet(page, regions.panel);
    draw_panel_head(page, head);
    lay_out_tray(page, tray);
    lay_out_scoring(page, foot);
    lay_out_toolbar(page, regions.toolbar);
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
    if (!is_on_tile()) return space_in_words(state, bench_.players(), cursor_->cell);
    return tile_in_words(state.board, *state.board.at(cursor_->cell));
}

News Workbench::news(const App& app) const {
    News lines;
    if (cursor_ && !app.presenting()) lines.push_back(cursor_in_words());
    if (is_on_tile() && !app.presenting())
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
    if (const auto tile = tile_tray_.considered(page.attention()); tile && !is_on_tile())
        page.add(Sprite{board_.tableau().next_picture(tile->design, tile->rotation), grid.rect(tile->cell), 0.85F,
                        grid.zooming});
    draw_frame(page, grid.rect(cursor_->cell), palette::gold);
    if (!is_on_tile() || std::ranges::count(bench_.position().figures, *cursor_, &Figure::spot) > 0) return;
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
        if (is_on_tile()) return say("Space picks a part, a number puts that player’s meeple, Delete takes off.");
        return say("The arrows go to a space, and Enter picks a tile for it.");
    }
    if (is_on_tile()) return say("Click a part of a tile for its figures, or an empty space for a tile.");
    return cursor_ ? say("Pick a tile from the panel.")
                   : say("Click any empty space to place a tile, or a feature to see its score.");
}

void Workbench::lay_out_scoring(Page& page, Rect row) {
    button(
        page, "editions", row.column(0, 2, 6), say("Editions"), [this](App& app) { app.push(editions_dialog(bench_)); },
        {.tip = page.presenting() ? "" : say("This position’s scores under editions 1, 2 and 3"), .font = type::note});
    button(page, "final scoring", row.column(1, 2, 6), say("Final scoring"),
           [this](App& app) { run_final_scoring(app); }, {.font = type::note});
}

void Workbench::lay_out_toolbar(Page& page, Rect row) {
    const auto tool = [&](const char* id, art::Icon picture, const std::string& label, const std::string& tip,
                          Action press, bool enabled = true) {
        const ButtonStyle style{
            .tone = Tone::dark, .icon = picture, .enabled = enabled, .tip = tip, .font = type::note};
        const float width = label.empty() ? row.height : button_width(page, label, style) - 12;
        button(page, id, row.cut_left(width, 6), label, std::move(press), style);
    };
    tool("back", art::Icon::left, "", say("Leave the workbench"), [](App& app) { app.pop(); });
    tool(
        "undo", art::Icon::undo, "", say("Undo (Ctrl+Z)"), [this](App& app) { bench_.undo(app); }, bench_.can_undo());
    tool(
        "redo", art::Icon::redo, "", say("Redo (Ctrl+Y)"), [this](App& app) { bench_.redo(app); }, bench_.can_redo());
    row.cut_left(8);
    tool("open", art::Icon::book, say("Open"), say("An empty table, a lesson’s position or a saved one"),
         offer_positions);
    tool("players", art::Icon::gear, say("Set up"), say("Players, points and rules"),
         [this](App& app) { app.push(players_dialog(bench_)); });
    tool("export", art::Icon::picture, say("Export"), say("Name the position, or export it (Ctrl+S)"),
         [this](App& app) { offer_export(app); });
    tool("present", art::Icon::computer, say("Present"), say("For a projector, with the answers hidden (P)"),
         [](App& app) { app.set_presenting(true); });
    tool("play on", art::Icon::play, say("Play on"), say("Play from here, with the tiles in an order that you choose"),
         [this](App& app) { app.push(play_on_dialog(bench_)); });
}

void Workbench::lay_out_presentation(Page& page, const Regions& regions) {
    board_.draw(page);
    page.label(regions.toolbar, plain_text(bench_.record().title), {Face::serif, 34}, palette::title, Align::centre);
    Rect column = regions.panel;
    Rect steps = column.cut_bottom(42, 6);
    const Rect scoring = column.cut_bottom(42, 6);
    const Rect ways = column.cut_bottom(42, 10);

    // The explanation goes in the column if it can, so that it hides no tile, and the scores make way for it.
    const Spotlight* light = board_.spotlight();
    const float card_height =
        light == nullptr ? 0 : explanation_height(page, light->explanation, column.width - 32) + 26;
    if (light != nullptr && card_height <= column.height)
        draw_card(page, column.cut_top(card_height, 8), *light, board_.revealed(page));
    else
        board_.draw_card(page);
    presenter_.draw_scores(page, column, board_.tableau(), at_end_);

    button(page, "hide", steps.cut_left(56, 6), "", [this](App& app) { presenter_.back(app, board_); },
           {.icon = art::Icon::left, .name = say("Back")});
    button(page, "reveal", steps, say("Show more"), [this](App& app) { presenter_.forward(app, board_); },
           {.tone = Tone::primary, .enabled = !presenter_.shows_totals()});
    lay_out_scoring(page, scoring);
    button(page, "open", ways.column(0, 3, 6), say("Open"), offer_positions);
    button(page, "edit", ways.column(1, 3, 6), say("Done"), [](App& app) { app.set_presenting(false); });
    button(page, "play on", ways.column(2, 3, 6), say("Play on"),
           [this](App& app) { app.push(play_on_dialog(bench_)); });
    read_board(page, board_.grid(page.now()), board_.tableau());
}

}  // namespace bastide::ui::workbench
