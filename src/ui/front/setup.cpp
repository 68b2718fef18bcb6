// Setting up a new game: who plays, and by which rules.
#include "rules/setup.hpp"
#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/seat_button.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/kit/focus.hpp"
#include "ui/setup/rule_cards.hpp"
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
        if (!last) {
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
        Rect inside = dialog(page, say("New game"), {1200, 680});
        Rect foot = inside.cut_bottom(46, 12);
        lay_out_seats(page, inside.cut_left(std::floor(inside.width * 0.46F), 28));
        lay_out_rule_cards(page, inside, rules_, seats_.size());

        const Rect start = foot.cut_right(240, 10);
        button(page, "rules", foot.cut_right(200, 10), say("Read these rules"),
               [this](App& app) { app.push(help_screen(rules_)); }, {.icon = art::Icon::book});
        button(page, "start", start, say("Start the game"), [this](App& app) { start_playing(app); },
               {.tone = Tone::primary, .icon = art::Icon::play, .font = type::name});
        page.label(foot, summary(), type::aside, palette::quiet);
        page.start_focus_on("start");
    }

private:
    struct Place {
        Colour colour = Colour::red;
        std::optional<Level> computer;
        TextField name{max_name_length};
    };

    std::string summary() const {
        const int tiles = new_game(rules_, seats_.size()).bag.size() + 1;
        if (seats_.size() == 1)
            return say("A practice game of {tiles} tiles: play for your personal best.", {{"tiles", tiles}});
        return say("A game of {tiles} tiles for {players} players.",
                   {{"tiles", tiles}, {"players", std::ssize(seats_)}});
    }

    void lay_out_seats(Page& page, Rect rect) {
        Rect head = rect.cut_top(38, 12);
        head.cut_left(page.label(head, say("Players"), {Face::serif, 26}, palette::title), 16);
        page.label(head, say("The youngest starts, so put them first."), type::aside, palette::quiet, Align::right);
        for (std::size_t number = 0; number < seats_.size(); ++number) lay_out_seat(page, rect.cut_top(48, 18), number);
        if (seats_.size() == max_players) return;
        lay_out_adding(page, rect.cut_top(48, 18));
        for (std::size_t number = seats_.size() + 1; number < max_players; ++number)
            draw_empty_seat(page, rect.cut_top(48, 18));
    }

    static void draw_empty_seat(Page& page, Rect row) {
        page.add(Box{.rect = row, .radius = 7, .border = palette::rule.faded(0.22F)});
        page.add(figure_sprite(Colour::red, FigureKind::meeple, row.cut_left(46).centre(), 28, art::Pose::spent));
    }

    void lay_out_adding(Page& page, Rect row) {
        if (seats_.size() == rules_.most_players())
            return button(page, "add player", row, say("Add a sixth player, with Inns & Cathedrals"),
                          [this](App& app) { add_seat(app, std::nullopt); }, {.icon = art::Icon::plus});
        button(page, "add player", row.column(0, 2, 8), say("Add a person"),
               [this](App& app) { add_seat(app, std::nullopt); }, {.icon = art::Icon::plus});
        button(page, "add computer", row.column(1, 2, 8), say("Add a computer"),
               [this](App& app) { add_seat(app, Level::apprentice); }, {.icon = art::Icon::computer});
    }

    void lay_out_seat(Page& page, Rect row, std::size_t number) {
        Place& place = seats_[number];
        const Rect colour = row.cut_left(46, 5);
        const Rect remove = row.cut_right(32, 3).inset(0, 5);
        const Rect earlier = row.cut_right(32, 5).inset(0, 5);
        const Rect kind = row.cut_right(row.width > 340 ? 132 : 112, 5);

        page.about(say("Player {number}", {{"number", number + 1}}));
        const auto ask_colour = [=, this](App& app) { pick_colour(app, number); };
        button(page, seat_id("colour", number), colour, "", ask_colour,
               {.tip = say("Choose a colour"), .name = name_of(place.colour)});
        page.add(figure_sprite(place.colour, FigureKind::meeple, colour.centre(), 30));
        place.name.lay_out(page, seat_id("name", number), say("Name"), row, name_of(place.colour), [=, this](App& app) {
            move_focus(app, number + 1 < seats_.size() ? seat_id("name", number + 1) : "start");
        });
        seat_button(seat_id("seat", number), place.computer, [=, this](App&, std::optional<Level> computer) {
            seats_[number].computer = computer;
        }).draw(page, kind);
        button(page, seat_id("earlier", number), earlier, "", [=, this](App&) { move_up(number); },
               {.icon = art::Icon::up, .enabled = number > 0, .tip = say("Play earlier")});
        button(page, seat_id("remove", number), remove, "", [=, this](App&) { remove_seat(number); },
               {.icon = art::Icon::cross, .enabled = seats_.size() > 1, .tip = say("Remove this player")});
        page.about();
    }

    void move_focus(App& app, const std::string& id) {
        const Page page = app.page();
        focus_on(app, *this, page, *page.find(id));
    }

    void add_seat(App& app, std::optional<Level> computer) {
        const Colour free = *std::ranges::find_if(
            all_colours, [&](Colour colour) { return std::ranges::count(seats_, colour, &Place::colour) == 0; });
        seats_.push_back({free, computer});
        if (seats_.size() > rules_.most_players()) rules_.expansions.add(Expansion::inns_cathedrals);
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
};

}  // namespace

ScreenPtr setup_screen() { return std::make_unique<SetupScreen>(); }

}  // namespace bastide::ui
