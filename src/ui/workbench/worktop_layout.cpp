#include "record/notation.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/quarters.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/tile_names.hpp"
#include "ui/workbench/worktop.hpp"

namespace bastide::ui::workbench {

void Worktop::draw(Page& page, const Layers& layers) const {
    const Grid grid = board_.grid(page.now());
    for (Cell cell : open_cells_)
        if (cell != hovered_) draw_open_cell(page, grid.rect(cell));
    for (const std::optional<Cell> cell : {hovered_, cursor_ ? std::optional(cursor_->cell) : std::nullopt})
        if (cell && bench_.state().board.at(*cell) == nullptr) draw_open_cell(page, grid.rect(*cell), true);
    board_.draw(page, layers);
    if (cursor_) draw_cursor(page, grid);
}

void Worktop::draw_cursor(Page& page, const Grid& grid) const {
    const Board& board = bench_.state().board;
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

void Worktop::draw_card(Page& page) const {
    const Grid resting = board_.camera().final_grid();
    std::vector<Obstacle> obstacles;
    obstacles.reserve(open_cells_.size() + 1);
    for (Cell cell : open_cells_) obstacles.push_back({resting.rect(cell), 0.3F});
    if (cursor_) obstacles.push_back({resting.rect(cursor_->cell), 20});
    board_.draw_card(page, obstacles);
}

View Worktop::tray(const App& app) {
    if (is_in_quarter()) return city_tray().view(tray_scroll_);
    if (is_on_segment()) return figure_tray().view(tray_scroll_);
    return tile_tray_.view([this](App& on, Tile tile) { lay(on, tile); }, app.get(shows_tile_names));
}

Rect Worktop::lay_out_buttons(const App& app, Page& page, Point bottom_left) {
    const float side = BoardView::buttons_size.width;
    const Rect place{bottom_left.x, bottom_left.y - BoardView::buttons_size.height - side - 6, side, side};
    const bool named = app.get(shows_tile_names);
    board_.lay_out_buttons(page, bottom_left);
    button(page, "names", place, "", toggle_tile_names,
           {.tone = named ? Tone::plain : Tone::dark,
            .icon = art::Icon::letters,
            .tip = named ? say("Hide tile letters and coordinates (N)") : say("Show tile letters and coordinates (N)"),
            .radius = side / 2});
    return place.moved({0, -side - 6});
}

std::string Worktop::prompt(const App& app, bool has_keyboard) const {
    if (app.by_keyboard()) {
        if (!has_keyboard) return say("Tab and the arrows choose, Enter presses, Esc goes back to the board.");
        if (is_in_quarter()) return say("Space picks a quarter, a number puts a meeple, C brings the Count.");
        if (is_on_segment()) return say("Space picks a part, a number puts that player’s meeple, Delete takes off.");
        return say("The arrows go to a space, and Enter picks a tile for it.");
    }
    if (is_in_quarter()) return say("Meeples who wait in the City score nothing until they are deployed.");
    if (is_on_segment()) return say("Click a part of a tile for its meeples, or an empty space for a tile.");
    return cursor_ ? say("Pick a tile from the panel.")
                   : say("Click any empty space to place a tile, or a feature to see its score.");
}

void Worktop::read_cells(Page& page) {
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

std::string Worktop::cursor_in_words() const {
    const State& state = bench_.state();
    if (is_in_quarter()) return quarter_in_words(state, bench_.players(), quarter_);
    if (!is_on_segment()) return space_in_words(state, bench_.players(), cursor_->cell);
    return tile_in_words(state.board, *state.board.at(cursor_->cell));
}

void Worktop::add_cursor_news(News& news) const {
    if (cursor_) news.push_back(cursor_in_words());
    if (!is_on_segment()) return;
    const Board& board = bench_.state().board;
    news.push_back(as_sentences({labelled(say("Spot"), describe(board.segment_of(board.node_at(*cursor_)))),
                                 figures_on(bench_.state(), bench_.players(), *cursor_)}));
}

}  // namespace bastide::ui::workbench
