// The saved games. Only those of one page are ever read, so a thousand are as quick as ten.

#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/games/listed_game.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t games_a_page = 4;

class LibraryScreen : public Screen {
public:
    void on_show(App& app) override { turn_to(app, first_); }

    void on_result(App& app, const Input& result) override {
        const auto* listing = std::get_if<GamesListed>(&result);
        if (!app.is_on_top(*this)) return;
        if (const auto* saved = std::get_if<GameSaved>(&result); saved != nullptr && saved->failure)
            app.warn(say("The game could not be saved: {reason}", {{"reason", plain_text(*saved->failure)}}));
        if (std::holds_alternative<Restored>(result)) turn_to(app, 0);
        if (listing == nullptr) return;
        total_ = listing->total;
        if (listing->games.empty() && listing->first > 0 && listing->first >= listing->total)
            return turn_to(app, last_first());
        first_ = listing->first;
        games_.clear();
        for (const SavedGame& saved : std::span(listing->games).first(std::min(games_a_page, listing->games.size())))
            games_.emplace_back(app, saved);
    }

    bool on_key(App& app, const KeyPressed& key) override {
        switch (key.key) {
            case Key::page_up: turn_to(app, previous_first()); return true;
            case Key::page_down: turn_to(app, next_first()); return true;
            case Key::home: turn_to(app, 0); return true;
            case Key::end: turn_to(app, last_first()); return true;
            default: return false;
        }
    }

    void lay_out(const App&, Page& page) override {
        backdrop(page);
        const Rect inside = dialog(page, say("Saved games"), {1080, 680});
        if (!total_) return;
        Views rows(games_a_page, spring());
        for (std::size_t number = 0; number < games_.size(); ++number)
            rows[number] = listed_row(games_[number], actions(number)).high(0).grows();
        const auto offer = [](const char* id, const std::string& text, const Effect& effect) {
            return button(id, text, [effect](App& app) { app.ask(effect); }, {.font = type::note});
        };
        const View foot =
            row({pages().when(*total_ > 0), spring(), offer("open file", say("Open a file…"), OpenFile{}),
                 offer("back up", say("Back up everything"), BackUp{}), offer("restore", say("Restore…"), OpenFile{})});
        column({(*total_ > 0 ? column(rows, 6) : invitation()).grows(), foot}, 10).draw(page, inside);
        page.start_focus_on(*total_ > 0 ? "open 0" : "new game");
    }

private:
    std::size_t last_first() const {
        return (std::max<std::size_t>(total_.value_or(0), 1) - 1) / games_a_page * games_a_page;
    }
    std::size_t previous_first() const { return first_ - std::min(first_, games_a_page); }
    std::size_t next_first() const { return std::min(first_ + games_a_page, last_first()); }

    void turn_to(App& app, std::size_t first) {
        first_ = first;
        app.ask(ListGames{first, games_a_page});
    }

    static View invitation() {
        return column({picture_view(art::BadgePicture::tile_back, 96),
                       paragraph(say("Every game that you play is kept here, after each move.\nTo open a friend’s "
                                     "game, choose its "
                                     "file or drop it on this window."),
                                 type::body, palette::ink, Align::centre),
                       new_game_button()},
                      22)
            .centred(560);
    }

    View actions(std::size_t number) const {
        const ListedGame& listed = games_[number];
        const std::optional<Game>& game = listed.game;
        const auto id = [&](const char* what) { return what + (' ' + std::to_string(number)); };
        const auto tool = [&](const char* what, art::Icon picture, const std::string& tip, const Action& press) {
            return icon_button(id(what), picture, tip, press, game.has_value()).wide(34);
        };
        const bool goes_on = game && game->step() != Step::over && !is_bare_position(game->record());
        const bool has_namesake = std::ranges::count(games_, listed.title, &ListedGame::title) > 1;
        return row({button(id("open"), goes_on ? say("Continue") : say("Open"), [&](App& app) { open(app, listed); },
                           {.tone = goes_on ? Tone::primary : Tone::plain})
                        .wide(130),
                    tool("timeline", art::Icon::scroll, say("Step through it on the timeline"),
                         [&](App& app) { app.push(timeline_screen(*game)); }),
                    tool("rename", art::Icon::pencil, say("Rename"), [&](App& app) { ask_title(app, listed); }),
                    tool("export", art::Icon::save, say("Save a copy…"), [&](App& app) { export_game(app, *game); }),
                    button(id("delete"), "", [&, this](App& app) { remove(app, listed); },
                           {.tone = Tone::danger, .icon = art::Icon::bin, .tip = say("Delete")})
                        .wide(34)},
                   6)
            .about(has_namesake ? joined({listed.title, date_words(listed.saved.changed)}) : listed.title);
    }

    View pages() {
        if (total_ <= games_a_page)
            return label(say_count("{count} game", "{count} games", static_cast<long long>(total_.value_or(0))),
                         type::aside, palette::quiet);
        const auto turn = [&](const char* id, art::Icon picture, const std::string& tip, std::size_t first) {
            return icon_button(
                id, picture, tip, [=, this](App& app) { turn_to(app, first); }, first != first_);
        };
        const auto page_of = [](std::size_t first) { return static_cast<long long>(first / games_a_page) + 1; };
        return row({turn("newest", art::Icon::first, say("The newest (Home)"), 0),
                    turn("newer", art::Icon::left, say("Newer games (Page Up)"), previous_first()),
                    label(say("Page {page} of {pages}", {{"page", page_of(first_)}, {"pages", page_of(last_first())}}),
                          type::body, palette::ink, Align::centre)
                        .wide(160),
                    turn("older", art::Icon::right, say("Older games (Page Down)"), next_first()),
                    turn("oldest", art::Icon::last, say("The oldest (End)"), last_first())},
                   6);
    }

    static void open(App& app, const ListedGame& listed) {
        if (listed.game) return open_game(app, *listed.game, listed.saved.key);
        open_file(app, listed.saved.file);
    }

    static void ask_title(App& app, const ListedGame& listed) {
        const auto rename = [game = *listed.game, key = listed.saved.key, shown = listed.title](
                                App& to, const std::string& title) {
            Game renamed = game;
            if (title == shown || !renamed.set_title(title)) return;
            to.ask(SaveGame{key, write_game(renamed), true});
        };
        app.push(text_entry_screen(say("Rename this game"), listed.title, max_title_length, rename));
    }

    void remove(App& app, const ListedGame& listed) const {
        // The notice may outlive this screen.
        const ListGames this_page{first_, games_a_page};
        const auto restore = [key = listed.saved.key, this_page](App& to) {
            to.ask(RestoreGame{key});
            to.ask(this_page);
        };
        app.ask(DeleteGame{listed.saved.key});
        app.ask(this_page);
        app.notify({say("“{title}” is deleted.", {{"title", listed.title}}), false, say("Undo"), restore});
    }

    std::size_t first_ = 0;
    std::optional<std::size_t> total_;  ///< None until the first answer.
    std::vector<ListedGame> games_;
};

}  // namespace

ScreenPtr library_screen() { return std::make_unique<LibraryScreen>(); }

}  // namespace bastide::ui
