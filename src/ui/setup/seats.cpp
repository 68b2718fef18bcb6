#include "ui/setup/seats.hpp"

#include "record/text.hpp"
#include "rules/setup.hpp"
#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/seat_button.hpp"
#include "ui/kit/focus.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string seat_id(const char* what, std::size_t number) { return what + (' ' + std::to_string(number)); }

}  // namespace

void Seats::fill_afresh() {
    places_ = {{Colour::red}, {Colour::blue, std::nullopt, 1}};
    screen_->focus = seat_id("name", 0);
}

void Seats::fill_from(const Record& record) {
    for (const Player& player : record.players) {
        places_.push_back({player.colour, player.computer, static_cast<int>(places_.size() % 2)});
        if (!is_named_for_colour(player)) places_.back().name.set_text(player.name);
    }
}

std::vector<Player> Seats::players() const {
    std::vector<Player> players;
    for (const Place& place : places_) {
        const std::string typed(trimmed(place.name.text()));
        players.push_back(
            {typed.empty() ? name_of(place.colour) : typed, place.colour, place.computer, "", place.head_start});
    }
    return players;
}

View Seats::view(const App& /*app*/, const std::function<View(std::size_t)>& extra) {
    View hint = label(say("The youngest starts, so put them first."), type::aside, palette::quiet, Align::right);
    return column(
        {row({label(say("Players"), type::section, palette::title), std::move(hint).wide(0).grows()}, 16).high(38),
         seat_rows(extra)},
        12);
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
                           .high(48));
    return column(std::move(rows), 18);
}

View Seats::adding() {
    const bool is_full = places_.size() == rules_->most_players();
    return columns(
        {button("add player", is_full ? say("Add a sixth player, with Inns & Cathedrals") : say("Add a person"),
                [this](App& app) { add_seat(app, std::nullopt); }, {.icon = art::Icon::plus}),
         button("add computer", say("Add a computer"), [this](App& app) { add_seat(app, Level::apprentice); },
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
    const auto choose = [&place](App&, std::optional<Level> computer) { place.computer = computer; };
    return row({button({.id = seat_id("colour", number),
                        .press = [=, this](App& app) { pick_colour(app, number); },
                        .tip = say("Choose a colour"),
                        .item = {.name = name_of(place.colour)}},
                       drawn({46, 0}, meeple)),
                place.name.view(seat_id("name", number), say("Name"), name_of(place.colour), next).wide(0).grows(),
                std::move(extra), seat_button(seat_id("seat", number), place.computer, choose).wide(124),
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

void Seats::add_seat(App& app, std::optional<Level> computer) {
    const Colour free = *std::ranges::find_if(
        all_colours, [&](Colour colour) { return std::ranges::count(places_, colour, &Place::colour) == 0; });
    places_.push_back({free, computer, static_cast<int>(places_.size() % 2)});
    *rules_ = seating(*rules_, places_.size());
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
