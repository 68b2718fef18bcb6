// Setting up a new game: who plays, and by which rules.
#include "rules/setup.hpp"
#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/seat_button.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/kit/focus.hpp"
#include "ui/setup/rules_editor.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

/// As the record of a game with no moves.
const Preference<std::string> last_table{"last-table", ""};

std::string seat_id(const char* what, std::size_t number) { return what + (' ' + std::to_string(number)); }

class SetupScreen : public Screen {
public:
    void on_show(App& app) override {
        if (!seats_.empty()) return;
        const auto last = read_game(app.get(last_table));
        if (!last || last->rules().solo) {
            seats_ = {{Colour::red}, {Colour::blue}};
            focus = seat_id("name", 0);
            return;
        }
        rules_ = last->rules();
        for (const Player& player : last->players()) {
            seats_.push_back({player.colour, player.computer});
            if (!is_named_for_colour(player)) seats_.back().name.set_text(player.name);
        }
    }

    std::optional<Rules> rules_in_play() const override { return rules_; }

    void lay_out(const App&, Page& page) override {
        backdrop(page);
        const auto heading = [](const std::string& text, View beside) {
            return row({label(text, type::section, palette::title), std::move(beside).wide(0).grows()}, 16).high(38);
        };
        const View players = column({heading(say("Players"), label(say("The youngest starts, so put them first."),
                                                                   type::aside, palette::quiet, Align::right)),
                                     seat_rows()},
                                    12);
        const View rules = column({heading(say("Rules"), rule_presets(rules_, seats_.size())),
                                   scrolling(rules_editor(rules_, seats_.size()), scroll_)},
                                  12);
        const View foot = row({label(summary(), type::aside, palette::quiet).wide(0).grows(),
                               button("rules", say("Read these rules"),
                                      [this](App& app) { app.push(help_screen(rules_)); }, {.icon = art::Icon::book})
                                   .wide(200),
                               button("start", say("Start the game"), [this](App& app) { start_playing(app); },
                                      {.tone = Tone::primary, .icon = art::Icon::play, .font = type::name})
                                   .wide(240)},
                              10);
        column({row({View(players).wide(0).grows(47), View(rules).wide(0).grows(53)}, 28).high(0).grows(),
                View(foot).high(46)},
               12)
            .draw(page, dialog(page, say("New game"), {1200, 680}));
        page.start_focus_on("start");
    }

private:
    struct Place {
        Colour colour = Colour::red;
        std::optional<Level> computer;
        TextField name{max_name_length};
    };

    std::string summary() const {
        const auto tiles = new_game(rules_, seats_.size()).bag.size() + std::ssize(start_tiles(rules_));
        if (seats_.size() == 1)
            return say("A practice game of {tiles} tiles: play for your personal best.", {{"tiles", tiles}});
        return say("A game of {tiles} tiles for {players} players.",
                   {{"tiles", tiles}, {"players", std::ssize(seats_)}});
    }

    View seat_rows() {
        const auto empty_seat = [](Page& page, Rect rect) {
            page.add(Box{.rect = rect, .radius = 7, .border = palette::rule.faded(0.22F)});
            page.add(figure_sprite(Colour::red, FigureKind::meeple, rect.cut_left(46).centre(), 28, art::Pose::spent));
        };
        Views rows;
        for (std::size_t number = 0; number < max_players; ++number)
            rows.push_back((number < seats_.size()    ? seat_row(number)
                            : number == seats_.size() ? adding()
                                                      : View{empty_seat})
                               .high(48));
        return column(std::move(rows), 18);
    }

    View adding() {
        const bool is_full = seats_.size() == rules_.most_players();
        return columns(
            {button("add player", is_full ? say("Add a sixth player, with Inns & Cathedrals") : say("Add a person"),
                    [this](App& app) { add_seat(app, std::nullopt); }, {.icon = art::Icon::plus}),
             button("add computer", say("Add a computer"), [this](App& app) { add_seat(app, Level::apprentice); },
                    {.icon = art::Icon::computer})
                 .when(!is_full)});
    }

    View seat_row(std::size_t number) {
        Place& place = seats_[number];
        const auto meeple = [&place](Page& page, Rect rect) {
            page.add(figure_sprite(place.colour, FigureKind::meeple, rect.centre(), 30));
        };
        const auto next = [=, this](App& app) {
            move_focus(app, number + 1 < seats_.size() ? seat_id("name", number + 1) : "start");
        };
        const auto choose = [&place](App&, std::optional<Level> computer) { place.computer = computer; };
        return row({button({.id = seat_id("colour", number),
                            .press = [=, this](App& app) { pick_colour(app, number); },
                            .tip = say("Choose a colour"),
                            .item = {.name = name_of(place.colour)}},
                           drawn({46, 0}, meeple)),
                    place.name.view(seat_id("name", number), say("Name"), name_of(place.colour), next).wide(0).grows(),
                    seat_button(seat_id("seat", number), place.computer, choose).wide(124),
                    icon_button(
                        seat_id("earlier", number), art::Icon::up, say("Play earlier"),
                        [=, this](App&) { move_up(number); }, number > 0)
                        .padded(0, 5)
                        .wide(32),
                    icon_button(
                        seat_id("remove", number), art::Icon::cross, say("Remove this player"),
                        [=, this](App&) { remove_seat(number); }, seats_.size() > 1)
                        .padded(0, 5)
                        .wide(32)},
                   5)
            .about(say("Player {number}", {{"number", number + 1}}));
    }

    void move_focus(App& app, const std::string& id) {
        const Page page = app.page();
        focus_on(app, *this, page, *page.find(id));
    }

    void add_seat(App& app, std::optional<Level> computer) {
        const Colour free = *std::ranges::find_if(
            all_colours, [&](Colour colour) { return std::ranges::count(seats_, colour, &Place::colour) == 0; });
        seats_.push_back({free, computer});
        rules_ = seating(rules_, seats_.size());
        move_focus(app, seat_id(computer ? "seat" : "name", seats_.size() - 1));
    }

    void remove_seat(std::size_t number) {
        seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(number));
        if (number == seats_.size() || seats_.size() == 1) focus = "add player";
    }

    void move_up(std::size_t number) {
        std::swap(seats_[number], seats_[number - 1]);
        focus = seat_id(number > 1 ? "earlier" : "colour", number - 1);
    }

    void pick_colour(App& app, std::size_t number) {
        std::vector<Option> options;
        options.reserve(all_colours.size());
        for (Colour colour : all_colours) options.push_back({art::FigurePicture{colour}, name_of(colour)});
        const auto choose = [=, this](App&, std::size_t chosen) {
            const auto holder = std::ranges::find(seats_, all_colours[chosen], &Place::colour);
            if (holder != seats_.end()) holder->colour = seats_[number].colour;
            seats_[number].colour = all_colours[chosen];
        };
        app.push(picker_screen(say("Which colour?"), std::move(options), index(seats_[number].colour), choose));
    }

    void start_playing(App& app) const {
        Record record{.rules = rules_, .seed = app.random_seed()};
        for (const Place& place : seats_) {
            const std::string typed(trimmed(place.name.text()));
            record.players.push_back({typed.empty() ? name_of(place.colour) : typed, place.colour, place.computer});
        }
        auto game = Game::open(std::move(record));
        if (!game) return app.warn(describe(game.error()));
        app.set(last_table, write_game(*game));
        start_game(app, std::move(*game));
    }

    std::vector<Place> seats_;
    Rules rules_{.farmers = false};
    float scroll_ = 0;
};

}  // namespace

ScreenPtr setup_screen() { return std::make_unique<SetupScreen>(); }

}  // namespace bastide::ui
