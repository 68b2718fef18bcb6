// The saved games. Only those of one page are ever read, so a thousand are as quick as ten.

#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/games/shelved.hpp"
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
        shelf_.clear();
        for (const SavedGame& saved : std::span(listing->games).first(std::min(games_a_page, listing->games.size())))
            shelf_.emplace_back(saved);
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
        constexpr float gap = 6;
        backdrop(page);
        Rect inside = dialog(page, say("Saved games"), {1080, 680});
        if (!total_) return;
        Rect foot = inside.cut_bottom(38, 10);
        if (*total_ == 0) {
            lay_out_empty(page, inside);
            return lay_out_files(page, foot);
        }
        const float height = std::floor((inside.height + gap) / games_a_page) - gap;
        for (std::size_t number = 0; number < shelf_.size(); ++number)
            lay_out_actions(page, draw_shelved(page, inside.cut_top(height, gap), shelf_[number], 290), number);
        lay_out_pages(page, foot.cut_left(400));
        lay_out_files(page, foot);
        page.start_focus_on("open 0");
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

    static void lay_out_empty(Page& page, Rect rect) {
        Rect middle = Rect::around(rect.centre(), 560, 260);
        draw_picture(page, Rect::around(middle.cut_top(96, 20).centre(), 96), art::BadgePicture::tile_back);
        page.paragraph(
            middle.cut_top(56, 16),
            say("Every game that you play is kept here, after each move.\nTo open a friend’s game, choose its "
                "file or drop it on this window."),
            type::body, palette::ink, Align::centre);
        button(page, "new game", middle.cut_top(46).column(1, 3, 0), say("New game"),
               [](App& app) { app.replace(setup_screen()); }, {.tone = Tone::primary, .icon = art::Icon::plus});
        page.start_focus_on("new game");
    }

    void lay_out_actions(Page& page, Rect row, std::size_t number) {
        const std::optional<Game>& game = shelf_[number].game;
        const std::string& title = shelf_[number].title;
        const bool has_namesake = std::ranges::count(shelf_, title, &Shelved::title) > 1;
        page.about(has_namesake ? joined({title, date_words(shelf_[number].saved.changed)}) : title);
        const auto id = [&](const char* what) { return what + (' ' + std::to_string(number)); };
        const bool goes_on = game && game->step() != Step::over && !is_bare_position(game->record());
        button(page, id("open"), row.cut_left(130, 6), goes_on ? say("Continue") : say("Open"),
               [=, this](App& app) { open(app, shelf_[number]); }, {.tone = goes_on ? Tone::primary : Tone::plain});
        const auto add = [&](const char* what, art::Icon picture, std::string tip, Action press) {
            button(page, id(what), row.cut_left(34, 6), "", std::move(press),
                   {.icon = picture, .enabled = game.has_value(), .tip = std::move(tip)});
        };
        add("timeline", art::Icon::scroll, say("Step through it on the timeline"),
            [=, this](App& app) { app.push(timeline_screen(*shelf_[number].game)); });
        add("rename", art::Icon::pencil, say("Rename"), [=, this](App& app) { ask_title(app, shelf_[number]); });
        add("export", art::Icon::save, say("Save a copy…"),
            [=, this](App& app) { export_game(app, *shelf_[number].game); });
        button(page, id("delete"), row, "", [=, this](App& app) { remove(app, shelf_[number]); },
               {.tone = Tone::danger, .icon = art::Icon::bin, .tip = say("Delete")});
        page.about();
    }

    void lay_out_pages(Page& page, Rect row) {
        if (*total_ <= games_a_page) {
            page.label(row, say_count("{count} game", "{count} games", static_cast<long long>(*total_)), type::aside,
                       palette::quiet);
            return;
        }
        const auto add = [&](const char* id, art::Icon picture, std::string tip, std::size_t first) {
            button(page, id, row.cut_left(40, 6), "", [=, this](App& app) { turn_to(app, first); },
                   {.icon = picture, .enabled = first != first_, .tip = std::move(tip)});
        };
        add("newest", art::Icon::first, say("The newest (Home)"), 0);
        add("newer", art::Icon::left, say("Newer games (Page Up)"), previous_first());
        const auto page_of = [](std::size_t first) { return static_cast<long long>(first / games_a_page) + 1; };
        page.label(row.cut_left(160, 6),
                   say("Page {page} of {pages}", {{"page", page_of(first_)}, {"pages", page_of(last_first())}}),
                   type::body, palette::ink, Align::centre);
        add("older", art::Icon::right, say("Older games (Page Down)"), next_first());
        add("oldest", art::Icon::last, say("The oldest (End)"), last_first());
    }

    static void lay_out_files(Page& page, Rect row) {
        const std::array<std::tuple<const char*, std::string, Effect>, 3> offers{
            {{"open file", say("Open a file…"), OpenFile{}},
             {"back up", say("Back up everything"), BackUp{}},
             {"restore", say("Restore…"), OpenFile{}}}};
        const ButtonStyle style{.font = type::note};
        float width = -8;
        for (const auto& offer : offers) width += button_width(page, std::get<1>(offer), style) + 8;
        row = row.cut_right(width);
        for (const auto& [id, label, effect] : offers)
            button(
                page, id, row.cut_left(button_width(page, label, style), 8), label,
                [asked = effect](App& app) { app.ask(asked); }, style);
    }

    static void open(App& app, const Shelved& shelved) {
        if (shelved.game) return open_game(app, *shelved.game, shelved.saved.key);
        open_file(app, shelved.saved.file);
    }

    static void ask_title(App& app, const Shelved& shelved) {
        const auto rename = [game = *shelved.game, key = shelved.saved.key](App& to, const std::string& title) {
            Game renamed = game;
            if (title == title_of(game) || !renamed.set_title(title)) return;
            to.ask(SaveGame{key, write_game(renamed), true});
        };
        app.push(text_entry_screen(say("Rename this game"), shelved.title, max_title_length, rename));
    }

    void remove(App& app, const Shelved& shelved) const {
        // The notice may outlive this screen.
        const ListGames this_page{first_, games_a_page};
        const auto restore = [key = shelved.saved.key, this_page](App& to) {
            to.ask(RestoreGame{key});
            to.ask(this_page);
        };
        app.ask(DeleteGame{shelved.saved.key});
        app.ask(this_page);
        app.notify({say("“{title}” is deleted.", {{"title", shelved.title}}), false, say("Undo"), restore});
    }

    std::size_t first_ = 0;
    std::optional<std::size_t> total_;  ///< None until the first answer.
    std::vector<Shelved> shelf_;
};

}  // namespace

ScreenPtr library_screen() { return std::make_unique<LibraryScreen>(); }

}  // namespace bastide::ui
