// The menu of a game in play.
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/menu/players.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class MenuScreen : public Screen {
public:
    explicit MenuScreen(std::shared_ptr<Session> session) : session_(std::move(session)) {}

    bool is_overlay() const override { return true; }
    bool tells_of_failed_save() const override { return true; }

    void lay_out(const App& app, Page& page) override {
        Rect inside = dialog(page, say("Menu"), {600, 496});
        button(page, "resume", inside.cut_top(50, 16), say("Resume"), [](App& to) { to.pop(); },
               {.tone = Tone::primary, .icon = art::Icon::play, .font = type::name});
        page.start_focus_on("resume");

        Rect row;
        for (int number = 0; const Entry& item : items(app)) {
            if (number % 2 == 0) row = inside.cut_top(44, 8);
            button(page, item.id, row.column(number++ % 2, 2, 8), item.label, item.press,
                   {.icon = item.icon, .enabled = item.enabled});
        }

        const Rect last = inside.cut_bottom(44, 12);
        hairline(page, {inside.x, inside.bottom()}, inside.width);
        page.label(inside, remark(), type::aside, session_->save_failure() ? palette::warning : palette::quiet,
                   Align::centre);
        button(page, "title", last.column(0, 2, 8), say("Back to the title"), [](App& to) { to.go_home(); },
               {.icon = art::Icon::home});
        if (app.in_browser())
            button(page, "link", last.column(1, 2, 8), say("Copy link"), copy_link);
        else
            button(page, "quit", last.column(1, 2, 8), say("Quit"), [](App& to) { to.quit(); },
                   {.icon = art::Icon::cross});
    }

private:
    struct Entry {
        const char* id;
        art::Icon icon;
        std::string label;
        Action press;
        bool enabled = true;
    };

    const Game& game() const { return session_->game(); }

    std::vector<Entry> items(const App& app) {
        // An unsaved game is a lesson's, whose players and end are the lesson's to decide.
        const bool is_ours = session_->is_saved();
        const auto present = [](App& to) {
            to.set_presenting(!to.presenting());
            to.pop();
        };
        const auto export_record = [this](App& to) { export_game(to, game()); };
        return {
            {"help", art::Icon::help, say("Help"), [this](App& to) { to.push(help_screen(game().rules())); }},
            {"settings", art::Icon::gear, say("Aids and settings"),
             [this](App& to) { to.push(settings_screen(game().players())); }},
            {"players", art::Icon::person, say("Players"), [this](App& to) { to.push(players_screen(session_)); },
             is_ours},
            {"timeline", art::Icon::scroll, say("Timeline"), [this](App& to) { to.replace(timeline_screen(game())); }},
            {"workbench", art::Icon::pencil, say("Open in the Workbench"),
             [this](App& to) {
                 if (may_open_workbench(to, game())) to.replace(workbench_screen(game()));
             }},
            {"present", art::Icon::eye, app.presenting() ? say("Leave presentation mode") : say("Presentation mode"),
             present},
            {"export", art::Icon::save, say("Save a copy…"), export_record},
            {"finish", art::Icon::crown, say("Finish and score now"), [this](App& to) { ask_to_finish(to); },
             is_ours && !refusal_between_turns(game(), Move::end())}};
    }

    std::string remark() const {
        if (!session_->is_saved()) return say("This is a lesson, so it is not kept among your games.");
        if (session_->save_failure()) return say("This game could not be saved. Save a copy to keep it.");
        if (game().step() == Step::dragon) return say("The game can be finished once the dragon’s walk is over.");
        if (game().step() == Step::over) return say("This game is over.");
        return say("The game is saved after every move.");
    }

    void ask_to_finish(App& app) {
        const auto finish = [session = session_](App& to) {
            to.pop();
            play_between_turns(to, *session, Move::end());
        };
        app.push(question_screen({say("Finish the game now?"),
                                  say("No more tiles are drawn, and all that still holds a follower gets its final "
                                      "score. You can undo this."),
                                  say("Finish and score"), finish}));
    }

    std::shared_ptr<Session> session_;
};

}  // namespace

ScreenPtr menu_screen(std::shared_ptr<Session> session) { return std::make_unique<MenuScreen>(std::move(session)); }

}  // namespace bastide::ui
