// The table's panel: the players, the tile in hand and the buttons.
#include "record/score_sheet.hpp"
#include "ui/app/screens.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/table.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float panel_button = 36;
constexpr float panel_gap = 6;

std::string banner_tag(const Game& game) {
    if (game.step() == Step::dragon) return say("MOVES THE DRAGON");
    if (game.state().turn.is_second_tile) return say("BUILDER’S SECOND TILE");
    return game.player(game.to_move()).computer ? say("THINKING") : say("YOUR TURN");
}

}  // namespace

Homes Table::lay_out_panel(const App& app, Page& page) {
    const State& state = draft_.shown();
    const bool is_over = draft_.phase() == Draft::Phase::over;
    Roster roster{game().players(), &state, final_scoring_due_ ? scores_before_final(game(), game().now()) : scores_,
                  state.supply, forecast_};
    if (!is_over) {
        roster.to_move = to_move_;
        roster.tag = is_coached() && !takes_moves() ? say("NEXT TO PLAY") : banner_tag(game());
        roster.moved_before = moved_before_;
        roster.passed = ease_in_out(turn_passing_.progress(page.now()));
    }
    celebration_.hold_back(roster, page.now());

    const bool offers_link = is_coached() && app.in_browser();  // other games have it in their menu
    const float buttons_height = is_coached() && !offers_link ? panel_button : 2 * panel_button + panel_gap;
    const Rect listed = begin_panel(page, roster, least_hand_height + buttons_height + 24);
    draw_roster(page, listed, roster);
    Rect rest = panel_rect(page);
    rest.cut_top(listed.bottom() - rest.y);
    rest.cut_bottom(14);
    const Rect buttons = rest.cut_bottom(buttons_height, 6).inset(14, 0);
    if (!is_over)
        lay_out_hand(page, rest, draft_, takes_moves() ? [this](App& to) { rotate(to, false); } : Action());
    else if (!final_scoring_due_ && !is_coached())
        lay_out_closing(page, rest);
    if (offers_link)
        button(page, "link", Rect(buttons).cut_top(panel_button), say("Copy link"), copy_link,
               {.icon = art::Icon::right, .focusable = false, .font = type::note});
    lay_out_buttons(page, buttons);
    return homes_in(page, listed, roster);
}

void Table::lay_out_closing(Page& page, Rect rect) {
    flourish(page, rect.cut_top(14, 8).centre(), 192);
    rect = rect.inset(24, 0);
    button(page, "result", rect.cut_top(button_height, 8), say("The result"),
           [this](App& app) { app.push(result_screen(session_)); }, {.tone = Tone::primary, .icon = art::Icon::crown});
    button(page, "final scoring", rect.cut_top(button_height), say("The final scoring"),
           [this](App& app) { open_final_scoring(app); });
    page.start_focus_on("result");
}

void Table::lay_out_buttons(Page& page, Rect rect) {
    Rect words = rect.cut_bottom(panel_button, panel_gap);
    const auto word = [&](const char* id, int column, const std::string& label, const std::string& key, Action press) {
        button(page, id, words.column(column, 2, panel_gap), label, std::move(press),
               {.tip = key, .focusable = false, .font = type::note});
    };
    word("help", 0, say("Help"), say("The rules and the keys (F1)"),
         [this](App& app) { app.push(help_screen(game().rules())); });
    if (is_coached()) return word("leave", 1, say("Leave"), say("Leave (Esc)"), [](App& app) { app.pop(); });
    word("menu", 1, say("Menu"), say("The menu (Esc)"), [this](App& app) { app.push(menu_screen(session_)); });

    const int count = 2 + static_cast<int>(std::ranges::count_if(std::array{Aid::hints, Aid::bag, Aid::log},
                                                                 [&](Aid aid) { return disclosure_.shows(aid); }));
    int column = 0;
    const auto tool = [&](const char* id, art::Icon picture, std::string tip, bool enabled, std::optional<bool> on,
                          Action press) {
        button(page, id, rect.column(column++, count, panel_gap), "", std::move(press),
               {.tone = on.value_or(false) ? Tone::selected : Tone::plain,
                .icon = picture,
                .enabled = enabled,
                .tip = std::move(tip),
                .focusable = false,
                .on = on});
    };
    tool("undo", art::Icon::undo, say("Undo (Ctrl+Z)"), session_->can_undo() || draft_.laid(), std::nullopt,
         [this](App& app) { undo(app); });
    tool("redo", art::Icon::redo, say("Redo (Ctrl+Y)"), session_->can_redo(), std::nullopt,
         [this](App& app) { session_->redo(app); });
    if (disclosure_.shows(Aid::hints))
        tool("hint", art::Icon::bulb, say("A hint (H)"), takes_moves(), std::nullopt,
             [this](App& app) { toggle_hint(app); });
    if (disclosure_.shows(Aid::bag))
        tool("bag", art::Icon::bag, say("The tiles in the bag (B)"), true, drawer_.shows(Aid::bag),
             [this](App&) { drawer_.toggle(Aid::bag); });
    if (disclosure_.shows(Aid::log))
        tool("log", art::Icon::scroll, say("The log of the game (L)"), true, drawer_.shows(Aid::log),
             [this](App&) { drawer_.toggle(Aid::log); });
}

}  // namespace bastide::ui
