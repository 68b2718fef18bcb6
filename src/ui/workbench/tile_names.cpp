#include "ui/workbench/tile_names.hpp"

#include "record/notation.hpp"
#include "rules/odds.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::workbench {

void toggle_tile_names(App& app) {
    const bool on = !app.get(shows_tile_names);
    app.set(shows_tile_names, on);
    app.announce(on ? say("Tile letters and coordinates are shown.") : say("Tile letters and coordinates are hidden."));
}

void draw_tile_letter(Page& page, Rect tile, DesignId design) {
    const float half = page.line_height(type::tag) / 2 + 4;
    const float half_width = std::max(half, page.width_of(id_of(design), type::tag) / 2 + 8);
    pill(page, tile.corner() + Point{half_width, half}, id_of(design), type::tag, palette::cream, palette::ink);
}

void draw_tile_names(const App& app, Page& page, const BoardView& board) {
    if (!app.get(shows_tile_names)) return;
    const Grid grid = board.grid(page.now());
    const Board& table = board.tableau().state().board;
    const float line = page.line_height(type::tag) + 5;
    // Where the tiles are too small for both, the letter stays.
    const auto locate = [&](Cell cell, float room_needed) {
        const Rect rect = grid.rect(cell);
        const std::string text = write_cell(cell);
        const float width = page.width_of(text, type::tag) + 12;
        // In the corner, where it hides the fewest meeples.
        const float x = std::max(rect.right() - width / 2 - 4, rect.centre().x);
        if (rect.overlaps(page.bounds()) && rect.width >= std::max(room_needed, width))
            pill(page, {x, rect.bottom() - line / 2 - 2}, text);
    };
    for (const Tile& tile : table.tiles()) {
        if (grid.tile_size >= line && grid.rect(tile.cell).overlaps(page.bounds()))
            draw_tile_letter(page, grid.rect(tile.cell), tile.design);
        locate(tile.cell, 2 * line);
    }
    for (Cell cell : open_cells(table)) locate(cell, line);
}

}  // namespace bastide::ui::workbench
