// The aids, and the settings of the window.
#include "ui/app/aids.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

struct SwitchWords {
    const char* id;
    const char* label;
    const char* note;
};
constexpr std::array<SwitchWords, all_aids.size()> aid_words{{
    {"aid forecast", sentence("Forecast"), sentence("Everyone’s score if the game ended now.")},
    {"aid fields", sentence("Fields"), sentence("Each field tinted by its leaders, with its worth and its cities.")},
    {"aid bag", sentence("The bag"), sentence("The tiles still to be drawn, and those discarded.")},
    {"aid odds", sentence("Odds"),
     sentence("The tiles that fit a space. A cross marks a hole, a lock a trapped figure.")},
    {"aid preview", sentence("Preview"), sentence("What a move would finish, score or join, before it is final.")},
    {"aid log", sentence("Log"), sentence("What has happened so far, and a mark on each player’s last tile.")},
    {"aid hints", sentence("Hints"), sentence("The best few moves, each with its reason, when you ask.")},
}};
constexpr std::array interface_scales{0, 100, 125, 150, 200};
constexpr Font setting_note{Face::serif, 17};
constexpr Font setting_heading{Face::serif, 26};

void lay_out_switch(const App& app, Page& page, Rect& column, const SwitchWords& words,
                    const Preference<bool>& preference, bool enabled = true) {
    constexpr float label_indent = 60;
    toggle(
        page, words.id, column.cut_top(30), say(words.label), enabled && app.get(preference),
        [preference](App& to) { to.set(preference, !to.get(preference)); }, enabled);
    Rect note = column.cut_top(20, 6);
    note.cut_left(label_indent);
    page.label(note, say(words.note), setting_note, palette::quiet.faded(enabled ? 1 : 0.5F));
}

void lay_out_scale(const App& app, Page& page, Rect& column) {
    page.label(column.cut_top(30, 4), say("Size of the interface"), type::body);
    std::vector<std::string> labels;
    labels.reserve(interface_scales.size());
    for (int scale : interface_scales) labels.push_back(scale == 0 ? say("Auto") : say("{scale}%", {{"scale", scale}}));
    const auto chosen = std::ranges::find(interface_scales, app.get(setting::scale)) - interface_scales.begin();
    page.about(say("Size of the interface"));
    choice(page, "scale", column.cut_top(36, 6), labels, chosen,
           [](App& to, std::size_t number) { to.set(setting::scale, interface_scales[number]); });
    page.about();
    page.label(column.cut_top(20, 14), say("It grows only as far as the window has room for."), setting_note,
               palette::quiet);
}

void lay_out_language(const App& app, Page& page, Rect& column) {
    page.label(column.cut_top(30, 4), say("Language"), type::body);
    std::vector<std::string> labels{say("Auto")};
    for (Language language : all_languages) labels.emplace_back(name_of(language));
    const std::optional<Language> chosen = language_called(app.get(setting::language));
    page.about(say("Language"));
    choice(page, "language", column.cut_top(36, 6), labels, chosen ? index(*chosen) + 1 : 0,
           [](App& to, std::size_t number) {
               to.set(setting::language, std::string(number == 0 ? "" : code_of(all_languages[number - 1])));
           });
    page.about();
    page.label(column.cut_top(20, 10), say("German and French were written by an AI model."), setting_note,
               palette::quiet);
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(const std::vector<Player>& players)
        : company_(company_of(players)), can_change_company_(players.empty()) {}

    bool is_overlay() const override { return true; }

    void lay_out(const App& app, Page& page) override {
        Rect inside = dialog(page, say("Aids and settings"), {1000, 616});
        lay_out_aids(app, page, inside.cut_left(530, 22));
        page.add(Box{inside.cut_left(1, 22), 0, palette::rule.faded(0.35F)});

        page.label(inside.cut_top(36, 10), say("Settings"), setting_heading, palette::title);
        lay_out_switch(app, page, inside, {"sound", sentence("Sound"), sentence("M mutes it at any time.")},
                       setting::sound);
        lay_out_switch(app, page, inside, {"motion", sentence("Motion"), sentence("Tiles land and meeples hop home.")},
                       setting::motion);
        lay_out_language(app, page, inside);
        lay_out_scale(app, page, inside);
        button(page, "full screen", inside.cut_top(button_height), say("Full screen on or off"),
               [](App& to) { to.ask(ToggleFullScreen{}); },
               {.icon = art::Icon::fit, .tip = say("F11 does this at any time")});
        button(page, "done", inside.cut_bottom(44), say("Done"), [](App& to) { to.pop(); }, {.tone = Tone::primary});
        page.start_focus_on("done");
    }

private:
    void lay_out_aids(const App& app, Page& page, Rect column) {
        Rect head = column.cut_top(36, 10);
        page.label(head.cut_left(130), say("Aids"), setting_heading, palette::title);
        const std::array companies{say("For one person"), say("For several people")};
        if (can_change_company_)
            choice(page, "company", head, companies, index(company_),
                   [this](App&, std::size_t number) { company_ = static_cast<Company>(number); });
        else
            page.label(head, companies[index(company_)], type::aside, palette::quiet, Align::right);
        lay_out_switch(app, page, column,
                       {"as at the table", sentence("As at the table"),
                        sentence("No aids and no hints: only what the real pieces would show.")},
                       as_at_the_table(app, company_));
        hairline(page, column.cut_top(1, 8).corner(), column.width);
        for (Aid aid : all_aids)
            lay_out_switch(app, page, column, aid_words[index(aid)], switch_for(aid, company_),
                           !app.get(as_at_the_table(app, company_)));
    }

    Company company_;
    bool can_change_company_;
};

}  // namespace

ScreenPtr settings_screen(const std::vector<Player>& players) { return std::make_unique<SettingsScreen>(players); }

}  // namespace bastide::ui
