// Arranging a pupil's table. Upright, the words are above the board and the panel is a band below it.
#include "ui/table/note.hpp"
#include "ui/table/table.hpp"
#include "ui/table/tray.hpp"

namespace bastide::ui {
namespace {

constexpr float upright_words_share = 0.36F;
constexpr float upright_line = 42;
constexpr float round_upright_words = 240;  // the title and the buttons
constexpr float band_margin = 14;
constexpr Size corner_buttons{230, 56};

}  // namespace

Table::Places Table::staged_places(const Page& page, Staging staging) const {
    Rect rest = page.bounds().inset(10);
    Places where;
    if (is_upright(page)) {
        float words = std::round(rest.height * upright_words_share);
        if (staging.lines_of_words)
            words = std::min(words, round_upright_words + upright_line * static_cast<float>(*staging.lines_of_words));
        where.column = rest.cut_top(words, 6);
        Roster players = view_.roster(game(), draft(), page.now());
        players.game = &game();
        players.to_move = Seat{};  // with room for the banner throughout, the board lies still
        const float held = std::max(roomy_tray_height, staging.scores ? roster_height(page, players) : 0);
        where.panel = rest.cut_bottom(staging.has_panel() ? held + 2 * band_margin : BoardView::buttons_size.height, 6);
        where.zoom = {rest.x, where.panel.bottom()};
        where.panel.cut_left(BoardView::buttons_size.width, 30);
    } else if (staging.hand_under_words) {
        where.column = rest.cut_left(page.sizes().column + 40, 10);
        where.panel = where.column.cut_bottom(std::min(rest.height * 0.29F, roomy_tray_height) + 2 * band_margin, 8);
        rest.cut_bottom(corner_buttons.height - prompt_height);
    } else {
        if (staging.has_panel()) where.panel = rest.cut_right(page.sizes().panel, 22);
        where.column = rest.cut_left(page.sizes().column + (staging.has_panel() ? 0 : 40), 10);
    }
    where.prompt = staging.hand ? rest.cut_bottom(prompt_height, 6) : Rect(rest).cut_bottom(prompt_height);
    if (!is_upright(page)) {
        if (staging.hand_under_words) where.prompt.cut_right(corner_buttons.width, 8);
        where.zoom = {rest.x, rest.bottom()};
        rest.cut_left(BoardView::buttons_size.width, 6);
    }
    if (staging.hand && game().step() != Step::over && tools_for(game().state(), DesignId{}).size() > 1)
        where.rail = rest.cut_right(rail_width, 4);
    where.board = rest;
    return where;
}

Homes Table::lay_out_staged_panel(const App& app, Page& page, Places& where, Staging staging) {
    if (staging.scores && !is_upright(page)) return lay_out_panel(app, page);

    // With no scores on show, points and figures fly off the table.
    Homes homes;
    for (std::size_t player = 0; player < game().players().size(); ++player)
        homes.figures[player] = homes.points[player] = {page.size().width + 40, where.board.centre().y};
    const bool shows_tile = staging.hand && draft().step() != Step::over && (allowed_.moves || allowed_.hand);
    const View ways = buttons(app, false).on_sheet(band_margin, band_margin);
    Rect rest = where.panel;
    if (!is_upright(page) && staging.hand_under_words) {
        buttons(app, true).on_sheet(12, 10).draw(
            page, page.bounds().inset(10).cut_bottom(corner_buttons.height).cut_right(corner_buttons.width));
    } else if (!is_upright(page)) {
        Rect& side = staging.hand ? rest : where.column;
        ways.draw(page, side.cut_bottom(ways.height(page, side.width), 8));
        rest = rest.cut_top(roomy_tray_height + 2 * band_margin + 40);
    } else {
        Rect corner = rest.cut_right(staging.has_panel() ? 160 : 300, 8);
        ways.draw(page, corner.cut_bottom(ways.height(page, corner.width)));
    }
    if (!staging.scores && !shows_tile) return homes;

    sheet(page, rest);
    rest = rest.inset(0, band_margin);
    if (staging.scores) {
        const Roster players = roster(page.now());
        const Rect listed = rest.cut_left(page.sizes().panel, 16).cut_top(roster_height(page, players));
        draw_roster(page, listed, players);
        homes = homes_in(page, listed, players);
    }
    const float width = std::min(rest.width, is_upright(page) ? 600.F : 350.F);
    if (shows_tile) lay_out_tile_in_hand(page, Rect::around(rest.centre(), width, rest.height));
    return homes;
}

}  // namespace bastide::ui
