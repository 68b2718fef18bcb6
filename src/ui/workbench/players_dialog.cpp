#include <charconv>

#include "record/text.hpp"
#include "rules/setup.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/setup/river_choice.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::workbench {
namespace {

// How many of a good the tiles of its box bear.
int goods_in_box(Good good) {
    int count = 0;
    for (const Design& design : designs)
        for (const Segment& segment : design.layouts[0].segments)
            count += !design.has_garden && segment.marks.has(mark_of(good)) ? design.copies : 0;
    return count;
}

class PlayersDialog : public Dialog {
public:
    explicit PlayersDialog(Bench& bench) : bench_(bench), record_(bench.record()) { fill_fields(); }

    void refresh(App& /*app*/) override {
        for (std::size_t player = 0; player < fields_.size(); ++player) {
            const std::string_view name = trimmed(fields_[player].name.text());
            Player& named = record_.players[player];
            if (!name.empty())
                named.name = name;
            else if (!is_named_for_colour(named))
                named.name = name_of(named.colour);
            std::string digits = fields_[player].points.text();
            if (std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; }) > 0)
                fields_[player].points.set_text(digits);
            int& points = record_.position->scores[player] = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), points);
        }
    }

    void on_close(App& app) override {
        const auto pieces = [&] { return bench_.position().tiles.size() + bench_.position().figures.size(); };
        const std::size_t before = pieces();
        if (record_.rules != bench_.record().rules) record_.position->bag.reset();
        bench_.change(app, tidied(record_));
        if (pieces() < before)
            app.notify(
                say_count("{count} piece has no place in this game, and was taken off. Undo brings it back.",
                          "{count} pieces have no place in this game, and were taken off. Undo brings them back.",
                          static_cast<long long>(before - pieces())));
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const float rows = static_cast<float>(std::min(fields_.size() + 1, max_players));
        Rect inside = dialog(page, say("Players, points and rules"), {900, 344 + rows * 45});
        const Rect foot = inside.cut_bottom(button_height, 10);
        const Rect rules = inside.cut_bottom(3 * 44, 12);
        lay_out_headings(page, inside.cut_top(22, 2));
        for (std::size_t player = 0; player < fields_.size(); ++player)
            lay_out_player(page, inside.cut_top(39, 6), player);
        if (fields_.size() < max_players) lay_out_newcomer(page, inside.cut_top(39));
        flourish(page, {rules.centre().x, rules.y - 10}, 260);
        lay_out_rules(page, rules);
        button(page, "done", Rect::around(foot.centre(), 200, button_height), say("Done"), [](App& app) { app.pop(); },
               {.tone = Tone::primary});
        page.start_focus_on("done");
    }

private:
    struct Fields {
        TextField name{max_name_length};
        TextField points{std::to_string(most_points_in_position).size()};
    };
    static constexpr float player_width = 336;
    static constexpr float points_width = 232;

    // A name that is only its colour's shows as a placeholder, so that it follows the colour.
    void fill_fields() {
        fields_.assign(record_.players.size(), {});
        for (std::size_t number = 0; number < fields_.size(); ++number) {
            const Player& player = record_.players[number];
            if (!is_named_for_colour(player)) fields_[number].name.set_text(player.name);
            fields_[number].points.set_text(std::to_string(record_.position->scores[number]));
        }
    }

    Colour free_colour_after(Colour colour) const {
        for (std::size_t step = 1; step < all_colours.size(); ++step) {
            const Colour next = all_colours[(index(colour) + step) % all_colours.size()];
            if (std::ranges::count(record_.players, next, &Player::colour) == 0) return next;
        }
        return colour;
    }

    void lay_out_headings(Page& page, Rect row) const {
        page.read_as(row, "");
        page.label(row.cut_left(player_width, 20), say("Player"), type::aside, palette::quiet);
        page.label(row.cut_left(points_width, 20), say("Points so far"), type::aside, palette::quiet);
        if (record_.rules.has(Expansion::traders_builders)) page.label(row, say("Goods"), type::aside, palette::quiet);
    }

    void lay_out_player(Page& page, Rect row, std::size_t player) {
        const std::string number = std::to_string(player);
        const Colour colour = record_.players[player].colour;
        page.about(say("Player {number}", {{"number", player + 1}}));
        Rect who = row.cut_left(player_width, 20);
        const Rect swatch = who.cut_left(42, 6);
        button(page, "colour " + number, swatch, "",
               [this, player, colour](App&) { record_.players[player].colour = free_colour_after(colour); },
               {.tip = say("Another colour"), .name = name_of(colour)});
        page.add(figure_sprite(colour, FigureKind::meeple, swatch.centre(), 25));
        fields_[player].name.lay_out(page, "name " + number, say("Name"), who, name_of(colour));
        lay_out_points(page, row.cut_left(points_width, 20), player);
        const Rect last = row.cut_right(39, 10);
        if (record_.rules.has(Expansion::traders_builders))
            for (Good good : all_goods) lay_out_good(page, row.column(static_cast<int>(good), 3, 5), player, good);
        const Action remove = [this, player](App&) {
            record_ = without_player(record_, seat(player));
            fill_fields();
        };
        button(page, "remove " + number, last, "", remove,
               {.icon = art::Icon::bin, .enabled = fields_.size() > 1, .tip = say("Remove this player")});
        page.about();
    }

    void lay_out_points(Page& page, Rect row, std::size_t player) {
        const std::string id = "points " + std::to_string(player);
        const auto stepper = [&](int by, const std::string& label) {
            button(page, id + ' ' + label, row.cut_left(by == 10 ? 52 : 39, 5), label,
                   [this, player, by](App&) {
                       const int points = std::clamp(record_.position->scores[player] + by, 0, most_points_in_position);
                       fields_[player].points.set_text(std::to_string(points));
                   },
                   {.font = {Face::sans, 17}});
        };
        fields_[player].points.lay_out(page, id, say("Points so far"), row.cut_left(80, 5), "0");
        stepper(-1, "−1");
        stepper(1, "+1");
        stepper(10, "+10");
    }

    void lay_out_good(Page& page, Rect rect, std::size_t player, Good good) {
        constexpr std::array badges{art::BadgePicture::wine, art::BadgePicture::grain, art::BadgePicture::cloth};
        std::uint8_t& held = record_.position->goods[player][index(good)];
        button(page, "goods " + std::to_string(player) + ' ' + std::to_string(index(good)), rect, "",
               [&held, good](App&) { held = held < goods_in_box(good) ? held + 1 : 0; },
               {.tip = say("{good}: one more, and after the last none", {{"good", name_of(good)}}),
                .name = std::to_string(held) + ' ' + name_of(good)});
        rect = rect.inset(5, 0);
        page.add(Sprite{badges[index(good)], Rect::around(rect.cut_left(26).centre(), 26)});
        page.label(rect, std::to_string(held), {Face::bold, 16}, palette::ink, Align::centre);
    }

    void lay_out_newcomer(Page& page, Rect row) {
        const bool has_room = fields_.size() < record_.rules.most_players();
        const Action add = [this](App&) {
            const Colour colour = free_colour_after(record_.players.back().colour);
            record_.players.push_back({name_of(colour), colour});
            fill_fields();
        };
        button(page, "add player", row.cut_left(180, 14), say("Add a player"), add,
               {.icon = art::Icon::plus, .enabled = has_room, .font = type::note});
        if (!has_room) page.label(row, say("A sixth player needs Inns & Cathedrals."), type::aside, palette::quiet);
    }

    void lay_out_rules(Page& page, Rect rect) {
        Rules& rules = record_.rules;
        const Rect first = rect.cut_top(38, 6);
        const auto edition = [](int number) { return say("Edition {number}", {{"number", number}}); };
        choice(page, "edition", first.column(0, 2, 24), std::array{edition(1), edition(2), edition(3)},
               index(rules.edition) - 1,
               [&rules](App&, std::size_t chosen) { rules.edition = static_cast<Edition>(chosen + 1); });
        choice(page, "river", first.column(1, 2, 24),
               std::array{say("No river"), name_of(Expansion::river), name_of(Expansion::river_2)},
               river_choice_in(rules), [&rules](App&, std::size_t chosen) { choose_river(rules, chosen); });

        int place = 0;
        const auto next_place = [&] {
            const int number = place++;
            return Rect{rect.x, rect.y + (number < 3 ? 2.F : 42.F), rect.width, 38}.column(number % 3, 3, 8);
        };
        toggle(page, "farmers", next_place(), say("Farmers"), rules.farmers,
               [&rules](App&) { rules.farmers = !rules.farmers; });
        for (Expansion box : std::span(all_expansions).subspan(index(Expansion::abbot)))
            toggle(
                page, "expansion " + std::to_string(index(box)), next_place(), name_of(box), rules.has(box),
                [&rules, box](App&) { rules.has(box) ? rules.expansions.remove(box) : rules.expansions.add(box); },
                box != Expansion::inns_cathedrals || fields_.size() < max_players);
        const bool returns = rules.unplaceable == Unplaceable::put_back;
        toggle(page, "unplaceable", next_place(), say("Unplaceable tiles go back"), returns,
               [&rules, returns](App&) { rules.unplaceable = returns ? Unplaceable::discard : Unplaceable::put_back; });
    }

    Bench& bench_;
    Record record_;
    std::vector<Fields> fields_;
};

}  // namespace

ScreenPtr players_dialog(Bench& bench) { return std::make_unique<PlayersDialog>(bench); }

}  // namespace bastide::ui::workbench
