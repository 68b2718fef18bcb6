#include "record/text.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/workbench.hpp"

namespace bastide::ui::workbench {

View Workbench::panel(const Page& page, float width, bool explains) {
    const std::string title = bench_.record().title.empty() ? say("Workbench") : plain_text(bench_.record().title);
    const Font font = page.width_of(title, type::heading) <= width ? type::heading : type::body;
    const Spotlight* light = board_.spotlight();
    const View explanation = explains ? explanation_view(light->explanation, light->owners) : View();
    return column({paragraph(title, font, palette::title, Align::centre),
                   Scoreboard{bench_.state(), bench_.players(), at_end_}.table(), flourish(width - 30),
                   column({tray().grows(explains ? 0 : 1), explanation}).padded(0, 2).grows(), scoring(page)},
                  4);
}

View Workbench::tray() {
    if (!cursor_) return awards();
    if (is_in_quarter()) return city_tray().view(tray_scroll_);
    if (is_on_segment()) return figure_tray().view(tray_scroll_);
    return tile_tray_.view([this](App& app, Tile tile) { lay(app, tile); });
}

View Workbench::awards() {
    Views rows;
    for (const Award& award : awards_) {
        const Action show = [this, number = rows.size()](App& app) {
            board_.select(spotlight_on(board_.tableau(), awards_[number]));
            if (board_.spotlight()->extent) board_.camera().reveal(app, *board_.spotlight()->extent);
        };
        rows.push_back(button({"award " + std::to_string(rows.size()), {}, show},
                              paragraph(headline(award, bench_.players()), type::note).padded(8, 8)));
    }
    return column({label(awards_.empty() ? say("No one holds a feature yet") : say("If the game ended now"),
                         {Face::italic, 20}, palette::quiet, Align::centre),
                   scrolling(column(std::move(rows), 5), tray_scroll_)},
                  6);
}

View Workbench::scoring(const Page& page) {
    return columns({button("editions", say("Editions"), [this](App& app) { app.push(editions_dialog(bench_)); },
                           {.tip = page.presenting() ? "" : say("This position’s scores under editions 1, 2 and 3"),
                            .font = type::note}),
                    button("final scoring", say("Final scoring"), [this](App& app) { run_final_scoring(app); },
                           {.font = type::note})},
                   6);
}

}  // namespace bastide::ui::workbench
