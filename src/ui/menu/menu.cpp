// The menu of a game in play.
#include "rules/state.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/menu/players.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class MenuScreen : public Overlay {
public:
    explicit MenuScreen(std::shared_ptr<Session> session) : session_(std::move(session)) {}

    bool tells_of_failed_save() const override { return true; }

    void lay_out(const App& app, Page& page) override {
        const auto entry = [](const char* id, art::Icon picture, const std::string& text, const Action& press,
                              bool enabled = true) {
            return button(id, text, press, {.icon = picture, .enabled = enabled}).high(44);
        };
        const auto present = [](App& to) {
            to.set_presenting(!to.presenting());
            to.pop();
        };
        const auto to_workbench = [this](App& to) { to.replace(workbench_screen(game())); };
        // An unsaved game is a lesson's, whose players and end are the lesson's to decide.
        const bool is_ours = session_->is_saved();
        const Views entries{
            entry("help", art::Icon::help, say("Help"), [this](App& to) { to.push(help_screen(game().rules())); }),
            entry("settings", art::Icon::gear, say("Aids and settings"),
                  [this](App& to) { to.push(settings_screen(company_of(game()))); }),
            entry(
                "players", art::Icon::person, say("Players"), [this](App& to) { to.push(players_screen(session_)); },
                is_ours),
            entry(
                "timeline", art::Icon::scroll, say("Timeline"),
                [this](App& to) { to.replace(timeline_screen(game())); },
                !game().terms().clock || game().step() == Step::over),
            entry(
                "review", art::Icon::bulb, say("Review"), [this](App& to) { to.replace(review_screen(game())); },
                !is_match_in_play(game())),
            entry("workbench", art::Icon::pencil, say("Open in the Workbench"), to_workbench,
                  !is_match_in_play(game())),
            entry("present", art::Icon::eye,
                  app.presenting() ? say("Leave presentation mode") : say("Presentation mode"), present),
            entry("export", art::Icon::save, say("Save a copy…"), [this](App& to) { export_game(to, game()); })};
        const View finish = entry(
            "finish", art::Icon::crown, say("Finish and score now"), [this](App& to) { ask_to_finish(to); },
            is_ours && !refusal_between_turns(game(), Move::end()));
        const Views ways_out{entry("title", art::Icon::home, say("Back to the title"), [](App& to) { to.go_home(); }),
                             app.in_browser()
                                 ? button("link", say("Copy link"), copy_link)
                                 : entry("quit", art::Icon::cross, say("Quit"), [](App& to) { to.quit(); })};
        dialog(page, say("Menu"), 600,
               column({button("resume", say("Resume"), close_screen,
                              {.tone = Tone::primary, .icon = art::Icon::play, .font = type::name})
                           .high(50),
                       column({grid(entries, 2), finish}),
                       paragraph(remark(), type::aside, session_->save_failure() ? palette::warning : palette::quiet,
                                 Align::centre),
                       hairline(), columns(ways_out)},
                      16));
        page.start_focus_on("resume");
    }

private:
    const Game& game() const { return session_->game(); }

    std::string remark() const {
        if (!session_->is_saved()) return say("This is a lesson, so it is not kept among your games.");
        if (session_->save_failure()) return say("This game could not be saved. Save a copy to keep it.");
        if (game().step() == Step::over) return say("This game is over.");
        if (game().terms().clock) return say("The clock is stopped.");
        if (game().state().turn.at_end) return say("The game is ending. The final scoring follows the last answer.");
        if (game().step() == Step::dragon) return say("The game can be finished once the dragon’s walk is over.");
        if (refusal_between_turns(game(), Move::end())) return say("The game can be finished once this turn is over.");
        return say("The game is saved after every move.");
    }

    void ask_to_finish(App& app) {
        const auto finish = [session = session_](App& to) {
            to.pop();
            play_between_turns(to, *session, Move::end());
        };
        const bool is_match = game().terms().kind == GameKind::match;
        app.push(question_screen(
            {say("Finish the game now?"),
             say("No more tiles are drawn, and all that still holds a meeple gets its final score.") + ' ' +
                 (is_match ? say("In a match, this can’t be undone.") : say("You can undo this.")),
             say("Finish and score"), finish}));
    }

    std::shared_ptr<Session> session_;
};

}  // namespace

ScreenPtr menu_screen(std::shared_ptr<Session> session) { return std::make_unique<MenuScreen>(std::move(session)); }

}  // namespace bastide::ui
