#include "ui/people/amending.hpp"

#include <algorithm>

#include "record/text.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/people/names_book.hpp"
#include "ui/people/regular_picker.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

void call_by(App& app, const Regular& regular, const std::string& name, std::string news) {
    std::vector<std::string> names = regular.played_as;
    names.insert(names.end(), {regular.name, name});
    std::vector<std::optional<std::string>> before(names.size());
    std::ranges::transform(names, before.begin(), [&](const std::string& each) { return given_name(app, each); });
    const bool was_removed = is_removed(app, name);

    for (const std::string& each : names) give_name(app, each, name);
    set_removed(app, name, false);
    app.notify({std::move(news), false, say("Undo"), [=](App& to) {
                    for (std::size_t at = 0; at < names.size(); ++at) give_name(to, names[at], before[at]);
                    set_removed(to, name, was_removed);
                }});
}

namespace {

void merge_regulars(App& app, const Regular& regular, const Regular& into, const Renamed& renamed) {
    call_by(app, regular, into.name,
            say("The games of {name} now count for {other}.", {{"name", name_of(regular)}, {"other", name_of(into)}}));
    renamed(into.name);
}

void rename_regular(App& app, const std::shared_ptr<const Standings>& standings, const Regular& regular,
                    const std::string& name, const Renamed& renamed) {
    if (name == regular.name) return;
    if (person_key(name).empty()) return app.notify(say("A player needs a name, so the old one stays."));
    if (std::ranges::any_of(all_colours, [&](Colour colour) { return is_named_for_colour({name, colour}); }))
        return app.notify(say("A colour’s name stands for a seat with no name, so the old one stays."));

    const Regular* holder = standings->find(present_name(app, name));
    if (holder == nullptr || holder == &regular) {
        call_by(app, regular, name,
                say("{name} is now called {other}.", {{"name", name_of(regular)}, {"other", name_of(Player{name})}}));
        return renamed(name);
    }
    const std::initializer_list<Named> both{{"name", name_of(regular)}, {"other", name_of(*holder)}};
    if (std::ranges::count(standings->career_of(regular).met, holder) > 0) {
        ask_to_rename(app, standings, regular, renamed);
        return app.notify(say("That name belongs to {other}, who has played with {name}. Choose another.", both));
    }
    app.push(question_screen(
        {say("The same person?"), say("That name belongs to {other}. Shall the games of {name} count for them?", both),
         say("Merge"), [regular, into = *holder, renamed](App& to) { merge_regulars(to, regular, into, renamed); }}));
}

}  // namespace

void ask_to_rename(App& app, const std::shared_ptr<const Standings>& standings, const Regular& regular,
                   const Renamed& renamed) {
    app.push(text_entry_screen(say("Rename this player"), regular.name, max_name_length,
                               [standings, &regular, renamed](App& to, const std::string& name) {
                                   rename_regular(to, standings, regular, plain_text(name), renamed);
                               }));
}

void ask_to_merge(App& app, const Standings& standings, const Regular& regular, const Renamed& renamed) {
    const Career career = standings.career_of(regular);
    std::vector<const Regular*> others = standings.regulars();
    std::erase_if(others,
                  [&](const Regular* other) { return other == &regular || std::ranges::count(career.met, other) > 0; });
    const std::initializer_list<Named> who{{"name", name_of(regular)}};
    if (others.empty())
        return app.notify(say("Nobody else here can be {name}: people who have played together can’t be merged.", who));
    app.push(regular_picker(
        say("The same person?"), say("Choose who {name} really is. The games of both will count under that name.", who),
        others, [regular, renamed](App& to, const Regular& into) { merge_regulars(to, regular, into, renamed); }));
}

std::vector<std::string> other_names_of(const Regular& regular) {
    std::vector<std::string> names = regular.played_as;
    std::erase_if(names, [&](const std::string& name) { return person_key(name) == regular.key; });
    return names;
}

void ask_to_separate(App& app, const Regular& regular) {
    std::vector<Regular> others;
    for (const std::string& name : other_names_of(regular)) others.push_back({name, person_key(name), regular.colour});
    std::vector<const Regular*> choices(others.size());
    std::ranges::transform(others, choices.begin(), [](const Regular& other) { return &other; });
    const auto separate = [name = regular.name](App& to, const Regular& other) {
        give_name(to, other.name, std::nullopt);
        set_removed(to, other.name, false);
        to.notify({say("{name} is listed separately again.", {{"name", name_of(other)}}), false, say("Undo"),
                   [name, played = other.name](App& again) { give_name(again, played, name); }});
    };
    app.push(regular_picker(say("Other names"),
                            say("Games under these names count for {name}. Choose one to list it separately again.",
                                {{"name", name_of(regular)}}),
                            choices, separate));
}

void remove_regular(App& app, const Regular& regular) {
    set_removed(app, regular.name, true);
    app.notify({say("{name} is removed. The saved games stay.", {{"name", name_of(regular)}}), false, say("Undo"),
                [name = regular.name](App& to) { set_removed(to, name, false); }});
}

void ask_to_bring_back(App& app, const Standings& standings) {
    app.push(regular_picker(say("Removed people"), say("Choose someone to bring back, with all their games."),
                            standings.regulars(true),
                            [](App& to, const Regular& regular) { set_removed(to, regular.name, false); }));
}

}  // namespace bastide::ui
