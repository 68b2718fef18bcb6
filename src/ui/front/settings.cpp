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
constexpr auto aid_words = std::to_array<SwitchWords>({
    {"aid forecast", sentence("Forecast"), sentence("Everyone’s score if the game ended now.")},
    {"aid fields", sentence("Fields"), sentence("Each field tinted by its leaders, with its worth and its cities.")},
    {"aid bag", sentence("The bag"), sentence("The tiles still to be drawn, and those discarded.")},
    {"aid odds", sentence("Odds"),
     sentence("The tiles that fit a space. A cross marks a hole, a lock a trapped figure.")},
    {"aid preview", sentence("Preview"), sentence("What a move would finish, score or join, before it is final.")},
    {"aid log", sentence("Log"), sentence("What has happened so far, and a mark on each player’s last tile.")},
    {"aid hints", sentence("Hints"), sentence("The best few moves, each with its reason, when you ask.")},
});
static_assert(aid_words.size() == all_aids.size());
constexpr std::array interface_scales{0, 100, 125, 150, 200};

View setting_switch(const App& app, const SwitchWords& words, const Preference<bool>& preference, bool enabled = true) {
    const auto flip = [preference](App& to) { to.set(preference, !to.get(preference)); };
    return column({toggle(words.id, say(words.label), enabled && app.get(preference), flip, enabled).high(30),
                   label(say(words.note), type::small, palette::quiet.faded(enabled ? 1 : 0.5F)).indented(60)},
                  0);
}

View setting_choice(const std::string& name, View choices, std::string note) {
    return column({label(name), std::move(choices).high(36).about(name),
                   label(std::move(note), type::small, palette::quiet)},
                  6)
        .padded(0, 4);
}

View scale_setting(const App& app) {
    std::vector<std::string> labels{say("Auto")};
    for (int scale : std::span(interface_scales).subspan(1)) labels.push_back(say("{scale}%", {{"scale", scale}}));
    const auto chosen = std::ranges::find(interface_scales, app.get(setting::scale)) - interface_scales.begin();
    const auto choose = [](App& to, std::size_t number) { to.set(setting::scale, interface_scales[number]); };
    return setting_choice(say("Size of the interface"), choice("scale", labels, chosen, choose),
                          say("It grows only as far as the window has room for."));
}

View language_setting(const App& app) {
    std::vector<std::string> labels{say("Auto")};
    for (Language language : all_languages) labels.emplace_back(name_of(language));
    const std::optional<Language> chosen = language_called(app.get(setting::language));
    const auto choose = [](App& to, std::size_t number) {
        to.set(setting::language, std::string(number == 0 ? "" : code_of(all_languages[number - 1])));
    };
    return setting_choice(say("Language"), choice("language", labels, chosen ? index(*chosen) + 1 : 0, choose),
                          say("German and French were written by an AI model."));
}

class SettingsScreen : public Overlay {
public:
    explicit SettingsScreen(std::optional<Company> company)
        : company_(company.value_or(Company::alone)), can_change_company_(!company) {}

    void lay_out(const App& app, Page& page) override {
        View settings = column(
            {label(say("Settings"), type::section, palette::title).high(36),
             setting_switch(app, {"sound", sentence("Sound"), sentence("M mutes it at any time.")}, setting::sound),
             setting_switch(app, {"motion", sentence("Motion"), sentence("Tiles land and meeples hop home.")},
                            setting::motion),
             language_setting(app), scale_setting(app),
             button("full screen", say("Full screen on or off"), [](App& to) { to.ask(ToggleFullScreen{}); },
                    {.icon = art::Icon::fit, .tip = say("F11 does this at any time")}),
             spring(), button("done", say("Done"), close_screen, {.tone = Tone::primary}).high(44)});
        dialog(page, say("Aids and settings"), 1000,
               row({aids(app).wide(530), hairline(), std::move(settings).grows()}, 22));
        page.start_focus_on("done");
    }

private:
    View aids(const App& app) {
        const std::vector companies{say("For one person"), say("For several people")};
        const auto choose = [this](App&, std::size_t number) { company_ = static_cast<Company>(number); };
        View whose = can_change_company_ ? choice("company", companies, index(company_), choose)
                                         : label(companies[index(company_)], type::aside, palette::quiet, Align::right);
        const auto& no_aids = as_at_the_table(app, company_);
        Views rows{row({label(say("Aids"), type::section, palette::title).wide(122), std::move(whose).grows()})
                       .high(36)
                       .padded(0, 2),
                   setting_switch(app,
                                  {"as at the table", sentence("As at the table"),
                                   sentence("No aids and no hints: only what the real pieces would show.")},
                                  no_aids),
                   hairline()};
        for (Aid aid : all_aids)
            rows.push_back(setting_switch(app, aid_words[index(aid)], switch_for(aid, company_), !app.get(no_aids)));
        return column(rows, 6);
    }

    Company company_;
    bool can_change_company_;
};

}  // namespace

ScreenPtr settings_screen(std::optional<Company> company) { return std::make_unique<SettingsScreen>(company); }

}  // namespace bastide::ui
