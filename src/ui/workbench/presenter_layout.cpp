#include "record/text.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/presenter.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::workbench {
namespace {

struct PresentedRegions {
    Rect panel, title, board;
};

// The column grows with the window's height, as the text does.
PresentedRegions presented_regions(Size window) {
    Rect rest = Rect{0, 0, window.width, window.height}.inset(10);
    const Rect panel = rest.cut_right(std::round(projected_height(window) * 0.52F), 10);
    const Rect title = rest.cut_top(44, 8);
    rest.cut_bottom(6);
    return {panel, title, rest};
}

}  // namespace

void Presenter::refresh(App& app, BoardView& board, bool is_new) const {
    board.set_whole(board.tableau().bounds().inset(-0.25F));
    board.refresh(app, presented_regions(app.size()).board);
    if (is_new) board.camera().follow(app, board.whole(), 180);
}

void Presenter::lay_out(const App& host, Page& page, Bench& bench, BoardView& board, const Scores& at_end) {
    const PresentedRegions regions = presented_regions(page.size());
    board.draw(page);
    draw_tile_names(host, page, board);
    page.label(regions.title, plain_text(bench.record().title), {Face::serif, 34}, palette::title, Align::centre);
    const View steps = row({button("hide", "", [this, &board](App& app) { back(app, board); },
                                   {.icon = art::Icon::left, .name = say("Back")})
                                .wide(56),
                            button("reveal", say("Show more"), [this, &board](App& app) { forward(app, board); },
                                   {.tone = Tone::primary, .enabled = !shows_totals()})
                                .grows()},
                           6);
    const View ways =
        columns({button("open", say("Open"), [](App& app) { app.push(open_dialog()); }),
                 button("edit", say("Done"), [](App& app) { app.set_presenting(false); }),
                 button("play on", say("Play on"), [&bench](App& app) { app.push(play_on_dialog(bench)); })},
                6);
    const View buttons = column({ways, scoring_buttons(page, bench), steps}, 6);
    Rect rest = regions.panel;
    const Rect foot = rest.cut_bottom(buttons.height(page, rest.width), 10);
    const auto draw_if_room = [&](const View& view) {
        const float height = view.height(page, rest.width);
        if (height > rest.height) return false;
        view.draw(page, rest.cut_top(height, 8));
        return true;
    };
    // The explanation goes in the column if it can, so that it hides no tile, and the scores make way for it.
    const Spotlight* light = board.spotlight();
    if (light == nullptr || !draw_if_room(explanation_card(*light, board.revealed(page)))) board.draw_card(page);
    const auto totals = shows_totals() ? std::optional(at_end) : std::nullopt;
    draw_if_room(Scoreboard{bench.state(), bench.players(), totals}.list().on_sheet(12, 13));
    buttons.draw(page, foot);
    read_board(page, board.grid(page.now()), board.tableau());
}

}  // namespace bastide::ui::workbench
