// Choosing who is learning: a regular, somebody who has learnt here, somebody new, or the guest.
#include "record/progress.hpp"
#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/people/amending.hpp"
#include "ui/people/names_book.hpp"
#include "ui/people/regular_picker.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/progress/people.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Somebody new may well be the guest, giving a name at last.
void sit_down_to_learn(App& app, const std::string& name) {
    const bool may_be_guest = !name.empty() && learner_name(app).empty() && !is_blank(Learner(app).progress()) &&
                              is_blank(Learner(app, name).progress());
    if (!may_be_guest) return enrol_learner(app, name);
    const std::initializer_list<Named> who{{"name", learner_words(name)}};
    app.push(picker_screen(say("Who has been learning as the guest?"),
                           {{art::IconPicture{art::Icon::tick, palette::ink}, learner_words(name),
                             say("The progress so far moves to this name.")},
                            {art::IconPicture{art::Icon::person, palette::ink}, say("Somebody else"),
                             say("{name} starts from the beginning.", who)}},
                           std::nullopt, [name](App& to, std::size_t chosen) {
                               if (chosen == 0) return claim_guest_progress(to, name);
                               enrol_learner(to, name);
                           }));
}

// A seat with no name goes by its colour, so such a person's games would never be theirs.
bool refuses_learner_name(App& app, const std::string& name) {
    const bool is_colour = std::ranges::any_of(all_colours, [&](Colour colour) {
        return is_named_for_colour({name, colour});
    });
    if (is_colour) app.notify(say("A colour’s name stands for a seat with no name. Choose another."));
    return is_colour;
}

class LearnersScreen : public Overlay {
public:
    void on_show(App& app) override {
        feed_.ask(app);
        app.ask(ReadProgress{});
    }
    void on_result(App& app, const Input& result) override { feed_.on_result(app, result); }

    void lay_out(const App& app, Page& page) override {
        const std::string present = learner_name(app);
        const std::vector<std::string> all = everybody(app);
        const std::string sought = person_key(typed_.text());
        Views cells;
        for (std::size_t at = 0; at < all.size(); ++at)
            if (person_key(all[at]).find(sought) != std::string::npos)
                cells.push_back(person_button(at, all[at], person_key(all[at]) == person_key(present)));
        // The dialog keeps its size while the list narrows.
        cells.resize(std::max(cells.size(), std::min<std::size_t>(all.size(), 12)), blank(44));
        const auto enter = [this](App& to) { take_typed(to); };
        const View list = scrolling(grid(std::move(cells), 2, 6), scroll_);
        dialog(
            page, say("Who is learning?"), 680,
            column(
                {paragraph(say("Each person has their own lessons, rating and practice."), type::note, palette::quiet,
                           Align::centre),
                 all.size() > 12 ? View(list).high(294) : list,
                 row({typed_.view("name", say("Type a name"), say("Type a name"), enter).grows(),
                      button("add", say("Add a person"), enter, {.icon = art::Icon::plus, .enabled = !sought.empty()}),
                      icon_button("rename", art::Icon::pencil, say("Rename {name}", {{"name", learner_words(present)}}),
                                  [this](App& to) { ask_for_new_name(to); })
                          .when(!present.empty())})},
                14));
        page.start_focus_on("name");
    }

private:
    // The guest first.
    std::vector<std::string> everybody(const App& app) const {
        std::map<std::string, std::string> by_key{{"", ""}};
        const auto add = [&](const std::string& name) { by_key.emplace(person_key(name), name); };
        if (feed_.standings())
            for (const Regular* regular : feed_.standings()->regulars()) add(regular->name);
        add(learner_name(app));
        for (const std::string& name : named_learners(app)) add(name);
        std::vector<std::string> names;
        names.reserve(by_key.size());
        for (const auto& [key, name] : by_key) names.push_back(name);
        return names;
    }

    static View person_button(std::size_t number, const std::string& name, bool is_present) {
        const Tone tone = is_present ? Tone::selected : Tone::plain;
        const auto press = [name](App& to) {
            to.pop();
            sit_down_to_learn(to, name);
        };
        return button({.id = "person " + std::to_string(number),
                       .press = press,
                       .item = {.role = Role::choice, .name = learner_words(name), .on = is_present}},
                      row({icon(is_present ? art::Icon::tick : art::Icon::person, 20, ink_on(tone)),
                           short_name_view({name.empty() ? say("Guest") : name},
                                           name.empty() ? Font{Face::italic, 20} : type::body, ink_on(tone))})
                          .padded(12, 0),
                      {.tone = tone})
            .high(44);
    }

    // As it is spelt here already, if it is.
    std::optional<std::string> known_as(const App& app, const std::string& name) const {
        const std::vector<std::string> all = everybody(app);
        const auto found = std::ranges::find(all, person_key(present_name(app, name)), person_key);
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

    void take_typed(App& app) const {
        const std::string name(trimmed(plain_text(typed_.text())));
        if (refuses_learner_name(app, name)) return;
        app.pop();
        if (!person_key(name).empty()) sit_down_to_learn(app, known_as(app, name).value_or(present_name(app, name)));
    }

    void ask_for_new_name(App& app) const {
        const std::string old = learner_name(app);
        const Regular* regular = feed_.standings() ? feed_.standings()->find(old) : nullptr;
        if (regular != nullptr) return ask_to_rename(app, feed_.standings(), *regular, [](const std::string&) {});
        app.push(
            text_entry_screen(say("Rename this player"), old, max_name_length,
                              [this, old](App& to, const std::string& name) { rename(to, old, plain_text(name)); }));
    }

    void rename(App& app, const std::string& old, const std::string& name) const {
        if (name == old || person_key(name).empty() || refuses_learner_name(app, name)) return;
        const std::optional<std::string> holder = known_as(app, name);
        const bool is_taken = holder && person_key(*holder) != person_key(old);
        const std::string given = is_taken ? *holder : name;
        const std::initializer_list<Named> both{{"name", learner_words(old)}, {"other", learner_words(given)}};
        const auto call = [old, given, news = say("{name} is now called {other}.", both)](App& to) {
            call_by(to, {old, person_key(old)}, given, news);
        };
        if (!is_taken) return call(app);
        app.push(question_screen(
            Question{say("The same person?"),
                     say("That name belongs to {other}. Shall the progress of {name} count for them?", both),
                     say("Merge"), call}));
    }

    StandingsFeed feed_;
    TextField typed_{max_name_length};
    float scroll_ = 0;
};

}  // namespace

ScreenPtr learners_screen() { return std::make_unique<LearnersScreen>(); }

}  // namespace bastide::ui
