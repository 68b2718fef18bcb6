#include "ui/board/board_reading.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/prompt_bar.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/tile_names.hpp"
#include "ui/workbench/workbench.hpp"

namespace bastide::ui::workbench {

Workbench::Regions Workbench::regions_in(Size window) {
    Rect rest = Rect{0, 0, window.width, window.height}.inset(10);
    Regions regions;
    regions.panel = rest.cut_right(324, 10);
    regions.toolbar = rest.cut_top(38, 8);
    regions.prompt = rest.cut_bottom(36, 6);
    regions.board = rest;
    return regions;
}

void Workbench::lay_out(const App& app, Page& page) {
    backdrop(page);
    page.entitle(say("Workbench"));
    if (page.presenting()) return;  // a dialog has yet to close before the show opens

    const Regions regions = regions_in(page.size());
    top_.draw(page);
    draw_tile_names(app, page, top_.board());
    // A feature is explained under the tray if there is room, and else over the board.
    const Rect inside = regions.panel.inset(20, 14);
    const bool explains = top_.is_on_segment() && top_.board().spotlight() != nullptr &&
                          panel(app, page, inside.width, true).height(page, inside.width) <= inside.height;
    if (!explains) top_.draw_card(page);
    const bool is_unsaved = bench().session().save_failure().has_value();
    draw_prompt(page, regions.prompt.inset(48, 0),
                {.text = is_unsaved ? say("The position could not be saved. Export it to keep it.")
                                    : top_.prompt(app, focus.empty()),
                 .is_warning = is_unsaved});

    // Tab goes through the controls in this order.
    sheet(page, regions.panel);
    panel(app, page, inside.width, explains).draw(page, inside);
    toolbar().draw(page, regions.toolbar);
    page.keep_notice_below(regions.toolbar.bottom());
    const Rect spare = top_.lay_out_buttons(app, page, {regions.board.x, regions.prompt.bottom()});
    button(page, "fields", spare, "", [this](App&) { fields_ = !fields_; },
           {.tone = fields_ ? Tone::plain : Tone::dark,
            .icon = art::Icon::eye,
            .tip = fields_ ? say("Leave the fields unshaded (F)") : say("Shade the farmers’ fields (F)"),
            .radius = spare.width / 2});
    top_.read_cells(page);
}

News Workbench::news(const App& app) const {
    News lines;
    top_.add_cursor_news(lines);
    add_news(lines, app, top_.board());
    return lines;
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
                    "undo", art::Icon::undo, "", say("Undo (Ctrl+Z)"), [this](App& app) { bench().undo(app); },
                    bench().can_undo()),
                tool(
                    "redo", art::Icon::redo, "", say("Redo (Ctrl+Y)"), [this](App& app) { bench().redo(app); },
                    bench().can_redo()),
                blank(0),
                tool("open", art::Icon::book, say("Open"), say("An empty table, a lesson’s position or a saved one"),
                     [](App& app) { app.push(open_dialog()); }),
                tool("players", art::Icon::gear, say("Set up"), say("Players, points and rules"),
                     [this](App& app) { app.push(players_dialog(bench())); }),
                tool("export", art::Icon::picture, say("Export"), say("Name the position, or export it (Ctrl+S)"),
                     [this](App& app) { offer_export(app); }),
                tool("present", art::Icon::projector, say("Present"),
                     say("For a projector, with the answers hidden (P)"), [](App& app) { app.set_presenting(true); }),
                tool("play on", art::Icon::play, say("Play on"),
                     say("Play from here, with the tiles in an order that you choose"),
                     [this](App& app) { app.push(play_on_dialog(bench())); }),
                spring()},
               6);
}

}  // namespace bastide::ui::workbench
