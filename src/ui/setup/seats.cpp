#include "ui/setup/seats.hpp"

#include "record/text.hpp"
#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/seat_button.hpp"
#include "ui/forms/views.hpp"
#include "ui/kit/focus.hpp"
#include "ui/people/names_book.hpp"
#include "ui/people/regular_picker.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/people.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

const Preference<bool> start_by_chance{"start-by-chance", false};

Preference<bool> match_me(Colour colour) { return {"match-me." + std::string(spelling::colours[index(colour)])}; }

std::string seat_id(const char* what, std::size_t number) { return what + (' ' + std::to_string(number)); }

}  // namespace

void Seats::fill_afresh() {
    places_ = {{Colour::red}, {Colour::blue, std::nullopt, 1}};
    screen_->focus = seat_id("name", 0);
}

void Seats::fill_from(const Record& record) {
    for (const Player& player : record.players) {
        places_.push_back({player.colour, player.computer, static_cast<int>(places_.size() % 2)});
        if (!record.terms.teams.empty()) places_.back().team = record.terms.teams[places_.size() - 1];
        places_.back().unknown_keys = player.unknown_keys;
        places_.back().head_start = player.head_start;
        if (!is_named_for_colour(player)) places_.back().name.set_text(player.name);
    }
}

void Seats::on_show(App& app) {
    if (std::exchange(has_shown_, true)) return;
    by_chance_ = !rematch_ && app.get(start_by_chance);
    for (Place& place : places_) {
        if (!place.computer) place.name.set_text(present_name(app, place.name.text()));
        if (!place.computer && !rematch_ && is_removed(app, place.name.text()))
            place = {place.colour, std::nullopt, place.team};
        place.head_start_for = place.head_start > 0 ? std::optional(person_key(place.name.text())) : std::nullopt;
        place.is_matched = place.computer && app.get(match_me(place.colour));
    }
    if (!rematch_) seat_learner(app);
    feed_.ask(app);
}

// Only at a table where nobody has a name.
void Seats::seat_learner(const App& app) {
    const auto is_named = [](const Place& place) { return !place.computer && !trimmed(place.name.text()).empty(); };
    const std::string name = learner_name(app);
    const std::size_t number = seat_for_regular();
    if (name.empty() || is_removed(app, name) || number == places_.size() || std::ranges::any_of(places_, is_named))
        return;
    places_[number].name.set_text(name);
}

void Seats::on_result(App& app, const Input& result) { feed_.on_result(app, result); }

Suggestion Seats::suggestion(const App& app) const { return suggestion_for(app, feed_.standings().get(), players()); }

void Seats::settle_levels(App& app, Record& record) const {
    for (std::size_t number = 0; number < places_.size(); ++number) {
        const Place& place = places_[number];
        if (app.get(match_me(place.colour)) != place.is_matched) app.set(match_me(place.colour), place.is_matched);
        // Until the games have been read, the level of the last table stands.
        if (!place.is_matched) continue;
        Player& player = record.players[number];
        if (feed_.standings()) player.computer = suggestion(app).level;
        app.notify(labelled(say("Match me"), name_of(player.computer.value())));
    }
}

void Seats::settle_who_starts(App& app, Record& record) const {
    for (const Player& player : record.players)
        if (!player.computer) set_removed(app, present_name(app, player.name), false);
    if (same_deal_ && record.terms.kind != GameKind::beside_the_box) {
        record.seed = rematch_->seed;
        if (record.rules == rematch_->rules) record.deck = rematch_->deck;
    }
    if (!by_chance_ || record.players.size() < 2) return;
    const auto first = static_cast<std::ptrdiff_t>(app.random_seed() % record.players.size());
    std::ranges::rotate(record.players, record.players.begin() + first);
    if (!record.terms.teams.empty()) std::ranges::rotate(record.terms.teams, record.terms.teams.begin() + first);
    app.notify(say("By chance, {name} starts.", {{"name", name_of(record.players.front())}}));
}

int Seats::head_start_of(std::size_t number) const {
    const Place& place = places_[number];
    return !place.head_start_for || *place.head_start_for == person_key(place.name.text()) ? place.head_start : 0;
}

void Seats::set_head_start(std::size_t number, int points) {
    places_[number].head_start = points;
    places_[number].head_start_for.reset();
}

std::vector<Player> Seats::players() const {
    std::vector<Player> players;
    for (const Place& place : places_) {
        const std::string typed(trimmed(place.name.text()));
        players.push_back({typed.empty() ? name_of(place.colour) : typed, place.colour, place.computer,
                           place.unknown_keys, head_start_of(players.size())});
    }
    return players;
}

View Seats::view(const App& app, bool is_dealt, const std::function<View(std::size_t)>& extra) {
    const std::string order = places_.size() < 2 ? ""
                              : by_chance_       ? say("They play in this order, from whoever is drawn.")
                              : rematch_ ? say("This time {name} starts.", {{"name", name_of(players().front())}})
                                         : say("The youngest starts, so put them first.");
    const View heading = row({label(say("Players"), type::section, palette::title),
                              label(order, type::aside, palette::quiet, Align::right).wide(0).grows()},
                             16)
                             .high(38);
    return column({heading, seat_rows(extra).gives_way(), tally_view(app), regulars_view(app), options_view(is_dealt)},
                  8);
}

// With regulars it always takes its line, or picking one would move the rest from under the pointer.
View Seats::tally_view(const App& app) const {
    if (!feed_.standings()) return {};
    const Evening evening = evening_of(app, *feed_.standings(), players());
    if (!evening.games.empty()) return evening_view(app, evening);
    return label(say("Pick your regulars:"), type::aside, palette::quiet).high(28).when(!people(app).empty());
}

std::vector<Regular> Seats::people(const App& app) const {
    std::vector<Regular> all;
    for (const Regular* regular : feed_.standings()->regulars()) all.push_back(*regular);
    for (const std::string& name : named_learners(app))
        if (std::ranges::count(all, person_key(name), &Regular::key) == 0) all.push_back({name, person_key(name)});
    return all;
}

View Seats::regulars_view(const App& app) {
    constexpr std::size_t across = 4;
    constexpr std::size_t most = 2 * across;
    if (!feed_.standings()) return {};
    const std::vector<Regular> all = people(app);
    const bool has_room = seat_for_regular() < max_players;
    Views chips;
    for (const Regular& regular : std::span(all).first(all.size() > most ? most - 1 : all.size())) {
        const std::optional<std::size_t> taken = seat_of(regular);
        const Tone tone = taken ? Tone::selected : Tone::plain;
        const auto press = [=, this](App&) { taken ? unseat(*taken) : seat_regular(regular); };
        chips.push_back(
            button({.id = seat_id("regular", chips.size()),
                    .press = press,
                    .tip = say(taken ? sentence("Take {name} off the table") : sentence("Give {name} a seat"),
                               {{"name", name_of(regular)}}),
                    .item = {.role = Role::toggle, .name = name_of(regular), .on = taken.has_value()}},
                   row({meeple_view(taken ? places_[*taken].colour : regular.colour, 18),
                        short_name_view(regular, type::small, ink_on(tone))},
                       4)
                       .padded(8, 0),
                   {.tone = tone, .enabled = taken || has_room, .radius = 15})
                .high(30));
    }
    const auto more = [this](App& to) {
        const std::vector<Regular> everybody = people(to);
        std::vector<const Regular*> others;
        for (const Regular& regular : everybody)
            if (!seat_of(regular)) others.push_back(&regular);
        to.push(regular_picker(say("Who plays?"), "", others,
                               [this](App&, const Regular& regular) { seat_regular(regular); }));
    };
    if (all.size() > most)
        chips.push_back(
            button("more regulars", say("Others…"), more, {.enabled = has_room, .font = type::small, .radius = 15})
                .high(30));
    return grid(std::move(chips), across, 5);
}

View Seats::options_view(bool is_dealt) {
    const auto leave_to_chance = [this](App& app) {
        by_chance_ = !by_chance_;
        if (!rematch_) app.set(start_by_chance, by_chance_);
    };
    return row(
        {toggle("by chance", say("Draw who starts"), by_chance_, leave_to_chance, places_.size() > 1).high(32).grows(),
         toggle("same deal", say("The same deal"), same_deal_, [this](App&) { same_deal_ = !same_deal_; })
             .high(32)
             .grows()
             .when(is_dealt && rematch_ && rematch_->terms.kind != GameKind::beside_the_box)});
}

std::optional<std::size_t> Seats::seat_of(const Regular& regular) const {
    for (std::size_t number = 0; number < places_.size(); ++number)
        if (!places_[number].computer && person_key(places_[number].name.text()) == regular.key) return number;
    return std::nullopt;
}

std::size_t Seats::seat_for_regular() const {
    const auto is_free = [](const Place& place) { return !place.computer && trimmed(place.name.text()).empty(); };
    return static_cast<std::size_t>(std::ranges::find_if(places_, is_free) - places_.begin());
}

// They get their usual colour, if they have played, unless someone with a name has it.
void Seats::seat_regular(const Regular& regular) {
    const std::size_t number = seat_for_regular();
    if (number == places_.size()) add_place(std::nullopt);
    Place& place = places_[number];
    place.name.set_text(regular.name);
    if (regular.played_as.empty()) return;
    const auto holder = std::ranges::find(places_, regular.colour, &Place::colour);
    if (holder == places_.end())
        place.colour = regular.colour;
    else if (trimmed(holder->name.text()).empty())
        std::swap(holder->colour, place.colour);
}

// The last two seats stay, for whoever is picked next.
void Seats::unseat(std::size_t number) {
    Place& place = places_[number];
    if (places_.size() > 2)
        places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(number));
    else
        place = {place.colour, std::nullopt, place.team};
}

View Seats::seat_rows(const std::function<View(std::size_t)>& extra) {
    const auto empty_seat = [](Page& page, Rect rect) {
        page.add(Box{.rect = rect, .radius = 7, .border = palette::rule.faded(0.22F)});
        page.add(figure_sprite(Colour::red, FigureKind::meeple, rect.cut_left(46).centre(), 28, art::Pose::spent));
    };
    Views rows;
    for (std::size_t number = 0; number < max_players; ++number)
        rows.push_back((number < places_.size()    ? seat_row(number, extra ? extra(number) : View{})
                           : number == places_.size() ? adding()
                                                   : View{empty_seat})
                           .high(50)
                           .gives_way());
    return column(std::move(rows), 8);
}

View Seats::adding() {
    const bool is_full = places_.size() == rules_->most_players();
    return columns(
        {button("add player", is_full ? say("Add a sixth player, with Inns & Cathedrals") : say("Add a person"),
                [this](App& app) { add_seat(app, std::nullopt); }, {.icon = art::Icon::plus}),
         button("add computer", say("Add a computer"), [this](App& app) { add_seat(app, suggestion(app).level); },
                {.icon = art::Icon::computer})
             .when(!is_full)});
}

View Seats::seat_row(std::size_t number, View extra) {
    Place& place = places_[number];
    const auto meeple = [&place](Page& page, Rect rect) {
        page.add(figure_sprite(place.colour, FigureKind::meeple, rect.centre(), 30));
    };
    const auto next = [=, this](App& app) {
        move_focus(app, number + 1 < places_.size() ? seat_id("name", number + 1) : "start");
    };
    const auto choose = [&place](App&, std::optional<Level> computer) {
        if (computer && !place.computer) place.name.set_text("");  // or it would pass for that person
        place.computer = computer;
        place.is_matched = false;
    };
    const auto match = [&place, choose, this](App& app) {
        choose(app, suggestion(app).level);
        place.is_matched = true;
    };
    const Matching matching{place.is_matched, [this](const App& app) { return suggestion(app); }, match};
    return row({button({.id = seat_id("colour", number),
                        .press = [=, this](App& app) { pick_colour(app, number); },
                        .tip = say("Choose a colour"),
                        .item = {.name = name_of(place.colour)}},
                       drawn({46, 0}, meeple)),
                place.name.view(seat_id("name", number), say("Name"), name_of(place.colour), next).wide(0).grows(),
                std::move(extra), seat_button(seat_id("seat", number), place.computer, choose, matching).wide(124),
                icon_button(
                    seat_id("earlier", number), art::Icon::up, say("Play earlier"),
                    [=, this](App&) { move_up(number); }, number > 0)
                    .padded(0, 5)
                    .wide(32),
                icon_button(
                    seat_id("remove", number), art::Icon::cross, say("Remove this player"),
                    [=, this](App&) { remove_seat(number); }, places_.size() > 1)
                    .padded(0, 5)
                    .wide(32)},
               5)
        .about(say("Player {number}", {{"number", number + 1}}));
}

void Seats::move_focus(App& app, const std::string& id) {
    const Page page = app.page();
    focus_on(app, *screen_, page, *page.find(id));
}

void Seats::add_place(std::optional<Level> computer) {
    const Colour free = *std::ranges::find_if(
        all_colours, [&](Colour colour) { return std::ranges::count(places_, colour, &Place::colour) == 0; });
    const auto members = [&](int team) { return std::ranges::count(places_, team, &Place::team); };
    places_.push_back(
        {free, computer,
         members(2) > 0 ? std::ranges::min({0, 1, 2}, {}, members) : std::ranges::min(0, 1, {}, members)});
    *rules_ = seating(*rules_, places_.size());
}

void Seats::add_seat(App& app, std::optional<Level> computer) {
    add_place(computer);
    move_focus(app, seat_id(computer ? "seat" : "name", places_.size() - 1));
}

void Seats::remove_seat(std::size_t number) {
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(number));
    if (number == places_.size() || places_.size() == 1) screen_->focus = "add player";
}

void Seats::move_up(std::size_t number) {
    std::swap(places_[number], places_[number - 1]);
    screen_->focus = seat_id(number > 1 ? "earlier" : "colour", number - 1);
}

void Seats::pick_colour(App& app, std::size_t number) {
    std::vector<Option> options;
    options.reserve(all_colours.size());
    for (Colour colour : all_colours) options.push_back({art::FigurePicture{colour}, name_of(colour)});
    const auto choose = [=, this](App&, std::size_t chosen) {
        const auto holder = std::ranges::find(places_, all_colours[chosen], &Place::colour);
        if (holder != places_.end()) holder->colour = places_[number].colour;
        places_[number].colour = all_colours[chosen];
    };
    app.push(picker_screen(say("Which colour?"), std::move(options), index(places_[number].colour), choose));
}

}  // namespace bastide::ui
