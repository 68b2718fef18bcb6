// The title screen.
#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/board/vignette.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/kit/layout.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/pupil/work.hpp"
#include "ui/result/milestones.hpp"
#include "ui/study/next_steps.hpp"
#include "ui/words/say.hpp"
#include "ui/worksheet/paper_size.hpp"

namespace bastide::ui {
namespace {

// A row of the map to a line.
constexpr std::string_view title_map =
    "N 2,0 180; R 3,0 180; M 4,0 270; B 6,0 0;"
    "V 1,1 270; S 2,1 90; IC1 3,1 0; T 4,1 270; W 5,1 0; IC15g 6,1 0;"
    "A 0,2 270; W 1,2 90; N 2,2 90; S 3,2 0; Ng 4,2 0; D 5,2 90; F 6,2 0; E 7,2 270;"
    "RA1 0,3 0; RA5 1,3 90; RA6 2,3 0; RA4 3,3 180; RA9g 4,3 0; A 5,3 180; E 6,3 90; Mg 7,3 270;"
    "IC16 1,4 180; Ug 2,4 0; IC8 3,4 90; RA7 4,4 270; RA6 5,4 0; RA9 6,4 0; E 7,4 0;"
    "IC7 2,5 90; E 3,5 270; Eg 4,5 0; RA10 6,5 90;"
    "red meeple city N 2,1; blue big city N 4,1; yellow meeple monastery 0,2; green meeple road N 1,4;"
    "pink abbot monastery 5,3; black meeple city E 6,2; blue meeple field SSE 2,3; red meeple road E 6,1;"
    "yellow meeple field SSE 5,4";
constexpr Rules title_rules{.expansions = {Expansion::river, Expansion::abbot, Expansion::inns_cathedrals}};

struct TitleEntry {
    std::string id;
    art::Icon icon;
    std::string label;
    std::string note;
    Action press;
};

Action opener(ScreenPtr (*make)()) {
    return [make](App& app) { app.push(make()); };
}

// No lesson or game has left its mark, though a teacher may have prepared the machine.
bool has_only_settings(const App& app) {
    return app.progress().all().empty() && std::ranges::all_of(app.preferences(), [](const auto& stored) {
               const std::string& name = stored.first;
               return name == setting::language.name || name == setting::scale.name || name == setting::sound.name ||
                      name == setting::motion.name || name == setting::paper.name || name.starts_with("aids.") ||
                      name.starts_with("window.");
           });
}

View title_entry(const TitleEntry& entry, Tone tone) {
    const Rgba colour = ink_on(tone);
    const View note =
        label(entry.note, type::small, tone == Tone::plain ? palette::quiet : colour).when(!entry.note.empty());
    return button({.id = entry.id, .press = entry.press},
                  row({icon(entry.icon, 24, colour),
                       column({label(entry.label, {Face::serif, 24}, colour), note}, 0).middle().grows()},
                      14)
                      .padded(16, 0),
                  {.tone = tone})
        .high(entry.note.empty() ? 46 : 64)
        .grows();
}

View title_panel(const App& app, const std::vector<TitleEntry>& list) {
    Views doors;
    for (const TitleEntry& entry : list)
        doors.push_back(title_entry(entry, doors.empty() ? Tone::primary : Tone::plain));
    const bool leads_with_learn = list.front().id == "learn";
    const auto half = [](const char* id, const std::string& text, art::Icon picture, const Action& press) {
        return button(id, text, press, {.icon = picture});
    };
    if (!leads_with_learn)
        doors.push_back(columns({half("learn", say("Learn"), art::Icon::book, opener(learn_screen)),
                                 half("puzzles", say("Puzzles"), art::Icon::star, opener(puzzles_screen))},
                                7)
                            .high(46)
                            .grows());
    doors.push_back(
        columns({half("quiz", say("Quiz"), art::Icon::bulb, opener(quiz_screen)),
                 half("workbench", say("Workbench"), art::Icon::pencil, [](App& to) { to.push(workbench_screen()); })},
                7)
            .high(46)
            .grows());
    const auto lesser = [](const char* id, const std::string& text, const Action& press) {
        return button(id, text, press, {.font = type::note}).high(36).grows();
    };
    return column(
               {column(
                    {label("Bastide", {Face::serif, 76}, palette::title, Align::centre).high(78).grows(), flourish(240),
                     label(say("Lay the land, tile by tile."), {Face::italic, 20}, palette::quiet, Align::centre)},
                    4)
                    .grows(),
                column(doors, 7).grows(),
                row({lesser("settings", say("Settings"), [](App& to) { to.push(settings_screen()); }),
                     lesser("help", say("Help"), [](App& to) { to.push(help_screen({})); }),
                     lesser("quit", say("Quit"), [](App& to) { to.quit(); }).when(!app.in_browser())}),
                paragraph(say("An unofficial way to play Carcassonne,\nthe game by Klaus-Jürgen Wrede."),
                          {Face::italic, 16}, palette::quiet, Align::centre)},
               15)
        .on_sheet(28, 20);
}

View next_to_learn(const App& app, const std::vector<Door>& steps) {
    Views doors;
    for (const Door& step : steps) doors.push_back(door_view(step).grows());
    return column({row({label(say("Next to learn"), type::name, palette::title).grows(), learner_button(app).high(32)}),
                   row(std::move(doors), 7)},
                  7)
        .on_sheet(18, 14);
}

class TitleScreen : public Screen {
public:
    void on_show(App& app) override {
        if (!map_) map_ = vignette(title_rules, title_map);
        app.ask(FindUnfinished{});
        app.ask(ReadProgress{});
        work_ = unfinished_assignment(app);
        app.ask(ReadShelf{Shelf::work});
    }

    void on_result(App& app, const Input& result) override {
        if (std::holds_alternative<Restored>(result)) app.ask(FindUnfinished{});
        if (std::holds_alternative<ShelfRead>(result) && app.is_on_top(*this)) work_ = unfinished_assignment(app);
        const auto* found = std::get_if<UnfinishedFound>(&result);
        if (found == nullptr) return;
        const std::string lead = entries(app).front().id;
        has_no_games_ = !found->has_games;
        unfinished_.reset();
        if (found->game)
            if (auto game = read_game(found->game->file.text)) unfinished_ = {found->game->key, std::move(*game)};
        if (entries(app).front().id != lead) focus.clear();
    }

    void lay_out(const App& app, Page& page) override {
        backdrop(page);
        const std::vector<TitleEntry> list = entries(app);
        Rect room = room_for(page, {1592, page.size().height}).inset(16, 0);
        const Rect left = room.cut_left(372, 28);
        const View panel = title_panel(app, list);
        const float height = std::min(left.height, panel.height(page, left.width));
        // A first launch has one thing to say, and Learn says it.
        const std::vector<Door> steps = list.front().id == "learn"
                                            ? std::vector<Door>()
                                            : next_steps(Learner(app), !has_no_games_, offers_farmers(app));
        const View next = next_to_learn(app, steps).when(!steps.empty());
        const View ways = ways_in();
        const Rect top = room.cut_top(ways.height(page, room.width));
        Rect strip;
        if (next.draw) {
            room.height -= std::min(100.F, (left.height - height) / 2);
            strip = room.cut_bottom(next.height(page, room.width));
            strip = Rect::around(strip.centre(), std::min(strip.width, 780.F), strip.height);
        }
        if (map_) draw_fitted(page, room.inset(0, 16), *map_, 150);
        panel.draw(page, Rect::around(left.centre(), left.width, height));
        ways.draw(page, top);
        if (next.draw) next.draw(page, strip);
        page.start_focus_on(work_ ? "work" : list.front().id);
    }

private:
    struct Unfinished {
        GameKey key;
        Game game;
    };

    // A pupil's, above the map: the panel has no room for more.
    View ways_in() const {
        const View open = button("open file", say("Open a file…"), [](App& app) { app.ask(OpenFile{}); },
                                 {.icon = art::Icon::folder});
        if (!work_) return row({spring(), View(open).high(46)});
        const TitleEntry work{"work", art::Icon::play, say("Go on with your work"), work_->title,
                              [this](App& app) { start_work(app, *work_); }};
        return row({title_entry(work, Tone::primary), open});
    }

    std::vector<TitleEntry> entries(const App& app) const {
        std::vector<TitleEntry> list;
        if (unfinished_)
            list.push_back({"continue", art::Icon::play, say("Continue"),
                            title_of(with_present_names(app, unfinished_->game)),
                            [this](App& to) { open_game(to, unfinished_->game, unfinished_->key); }});
        list.push_back({"new game", art::Icon::plus, say("New game"), "", opener(setup_screen)});
        list.push_back({"solo", art::Icon::person, say("Solo and daily deal"), "", opener(solo_screen)});
        list.push_back({"saved games", art::Icon::scroll, say("Saved games"), "", opener(library_screen)});
        list.push_back({"standings", art::Icon::crown, say("Standings"), "", opener(standings_screen)});
        list.push_back({"teach", art::Icon::projector, say("Teach a class"), "", opener(teach_screen)});
        if (has_no_games_ && has_only_settings(app)) {
            list.push_back({"puzzles", art::Icon::star, say("Puzzles"), "", opener(puzzles_screen)});
            list.insert(list.begin(), {"learn", art::Icon::book, say("Learn"), say("New to the game? Start here."),
                                       opener(learn_screen)});
        }
        return list;
    }

    std::optional<Tableau> map_;
    std::optional<Unfinished> unfinished_;
    std::optional<Assignment> work_;
    bool has_no_games_ = false;
};

}  // namespace

ScreenPtr title_screen() { return std::make_unique<TitleScreen>(); }

}  // namespace bastide::ui
