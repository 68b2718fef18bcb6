#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/workbench.hpp"

namespace bastide::ui::workbench {

View Workbench::panel(const App& app, const Page& page, float width, bool explains) {
    const std::string title = bench().record().title.empty() ? say("Workbench") : plain_text(bench().record().title);
    const Font font = page.width_of(title, type::heading) <= width ? type::heading : type::body;
    const Spotlight* light = top_.board().spotlight();
    const View explanation = explains ? explanation_view(light->explanation, light->owners) : View();
    return column({paragraph(title, font, palette::title, Align::centre),
                   Scoreboard{bench().state(), bench().players(), at_end_}.table(), flourish(width - 30),
                   column({(top_.cursor() ? top_.tray(app) : awards()).grows(explains ? 0 : 1), explanation})
                       .padded(0, 2)
                       .grows(),
                   column({scoring_buttons(page, bench()).high(36), classroom_buttons().high(36)}, 6)},
                  4);
}

View Workbench::awards() {
    Views rows;
    for (const Award& award : awards_) {
        const Action show = [this, number = rows.size()](App& app) {
            top_.board().select(spotlight_on(top_.board().tableau(), awards_[number]));
            if (top_.board().spotlight()->extent) top_.board().camera().reveal(app, *top_.board().spotlight()->extent);
        };
        rows.push_back(button({"award " + std::to_string(rows.size()), {}, show},
                              paragraph(headline(award, bench().players()), type::note).padded(8, 8)));
    }
    return column({label(awards_.empty() ? say("No one holds a feature yet") : say("If the game ended now"),
                         {Face::italic, 20}, palette::quiet, Align::centre),
                   scrolling(column(std::move(rows), 5), awards_scroll_)},
                  6);
}

View Workbench::classroom_buttons() {
    const Game& game = bench().session().game();
    const bool has_tiles = !bench().position().tiles.empty();
    const auto style = [&](std::string tip) {
        return ButtonStyle{.enabled = has_tiles, .tip = std::move(tip), .font = type::note};
    };
    return row({button(
                    "make lesson", say("Make a lesson"), [&game](App& app) { app.push(editor_screen(game)); },
                    style(say("A lesson that begins with this position")))
                    .grows(),
                button(
                    "hand out", say("Hand out"), [&game](App& app) { app.push(hand_out_screen(assignment_of(game))); },
                    style(say("Ask pupils who scores how much here")))
                    .grows(),
                icon_button(
                    "print", art::Icon::printer, say("Print as a worksheet"),
                    [&game](App& app) { app.push(print_screen({assignment_of(game)})); }, has_tiles)},
               6);
}

View scoring_buttons(const Page& page, const Bench& bench) {
    const Action run_final_scoring = [&bench](App& app) {
        app.push(final_scoring_screen(bench.state(), bench.players(), bench.state().scores,
                                      [&bench](App& after) { after.push(verdict_dialog(bench)); }));
    };
    return columns({button("editions", say("Editions"), [&bench](App& app) { app.push(editions_dialog(bench)); },
                           {.tip = page.presenting() ? "" : say("This position’s scores under editions 1, 2 and 3"),
                            .font = type::note}),
                    button("final scoring", say("Final scoring"), run_final_scoring, {.font = type::note})},
                   6);
}

}  // namespace bastide::ui::workbench
