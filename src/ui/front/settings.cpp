// The aids, and the settings of the window.
#include "ui/advice/pace.hpp"
#include "ui/app/aids.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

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
     sentence("The tiles that fit a space. A cross marks a hole, a lock a trapped meeple.")},
    {"aid preview", sentence("Preview"), sentence("What a move would finish, score or join, before it is final.")},
    {"aid log", sentence("Log"), sentence("What has happened so far, and a mark on each player’s last tile.")},
    {"aid hints", sentence("Hints"), sentence("The best few moves, each with its reason, when you ask.")},
});
static_assert(aid_words.size() == all_aids.size());
constexpr std::array interface_scales{0, 100, 125, 150, 200};

View setting_switch(const App& app, const SwitchWords& words, const Preference<bool>& preference) {
    const auto flip = [preference](App& to) { to.set(preference, !to.get(preference)); };
    return column({toggle(words.id, say(words.label), app.get(preference), flip).high(30),
                   label(say(words.note), type::small, palette::quiet).indented(60)},
                  0);
}

View setting_choice(const std::string& name, View choices, const std::string& note = {}) {
    return column({label(name), std::move(choices).high(32).about(name),
                   label(note, type::small, palette::quiet).when(!note.empty())},
                  2);
}

int volume_of(const App& app) { return std::clamp(app.get(setting::volume), 0, 100); }
std::string volume_in_words(const App& app) { return say("{scale}%", {{"scale", volume_of(app)}}); }

View volume_button(const char* id, art::Icon picture, std::string tip, int step) {
    const auto press = [step](App& app) {
        constexpr int quietest = 20;
        app.set(setting::volume, std::clamp(volume_of(app) + step, quietest, 100));
        app.set(setting::sound, true);
        app.play(Sound::points);
        app.announce(labelled(say("Volume"), volume_in_words(app)));
    };
    return icon_button(id, picture, std::move(tip), press).wide(34).high(30).middle();
}

View sound_setting(const App& app) {
    const auto flip = [](App& to) { to.set(setting::sound, !to.get(setting::sound)); };
    const bool is_on = app.get(setting::sound);
    return column({row({toggle("sound", say("Sound"), is_on, flip).grows(),
                        volume_button("quieter", art::Icon::minus, say("Quieter"), -20),
                        label(volume_in_words(app), type::note, palette::ink.faded(is_on ? 1 : 0.5F), Align::centre)
                            .wide(54)
                            .read_as(labelled(say("Volume"), volume_in_words(app))),
                        volume_button("louder", art::Icon::plus, say("Louder"), 20)},
                       4)
                       .high(30),
                   label(say("M mutes it at any time."), type::small, palette::quiet).indented(60)},
                  0);
}

View pace_setting(const App& app) {
    std::vector<std::string> labels;
    labels.reserve(paces.size());
    for (const Pace& pace : paces) labels.push_back(say(pace.name));
    const auto choose = [](App& to, std::size_t number) { to.set(setting::pace, std::string(paces[number].word)); };
    return setting_choice(say("The computer’s pace"), choice("pace", labels, chosen_pace(app), choose));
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
            {label(say("Settings"), type::section, palette::title).high(36), sound_setting(app),
             setting_switch(app, {"motion", sentence("Motion"), sentence("Tiles land and meeples hop home.")},
                            setting::motion),
             setting_switch(
                 app, {"space names", sentence("Names on the spaces"), sentence("A, B, C, to call out. The key is N.")},
                 setting::space_names),
             pace_setting(app), language_setting(app), scale_setting(app), spring(),
             row({button("full screen", say("Full screen on or off"), [](App& to) { to.ask(ToggleFullScreen{}); },
                         {.icon = art::Icon::fit, .tip = say("F11 does this at any time"), .font = type::note}),
                  button("done", say("Done"), close_screen, {.tone = Tone::primary}).grows()})
                 .high(44)},
            6);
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
        Views rows{row({label(say("Aids"), type::section, palette::title).wide(122), std::move(whose).grows()})
                       .high(36)
                       .padded(0, 2)};
        for (Aid aid : all_aids) rows.push_back(setting_switch(app, aid_words[index(aid)], switch_for(aid, company_)));
        rows.push_back(spring());
        rows.push_back(paragraph(say("A match has no aids. Choose the kind of game when you set it up."), type::aside,
                                 palette::quiet));
        return column(rows, 6);
    }

    Company company_;
    bool can_change_company_;
};

}  // namespace

ScreenPtr settings_screen(std::optional<Company> company) { return std::make_unique<SettingsScreen>(company); }

}  // namespace bastide::ui
