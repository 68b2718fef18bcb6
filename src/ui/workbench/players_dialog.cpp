#include <charconv>

#include "record/text.hpp"
#include "rules/one_for_each.hpp"
#include "rules/setup.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/forms/views.hpp"
#include "ui/setup/rules_editor.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/piece_buttons.hpp"

namespace bastide::ui::workbench {
namespace {

// How many of a good the tiles of its box bear.
int goods_in_box(Good good, const Rules& rules) {
    int count = 0;
    for (DesignId design : all_designs)
        for (const Segment& segment : design_of(design).layouts[0].segments)
            count += segment.marks.has(mark_of(good)) ? copies_in_game(design, rules) : 0;
    return count;
}

class PlayersDialog : public Overlay {
public:
    explicit PlayersDialog(Bench& bench) : bench_(bench), record_(bench.record()) {
        fill_fields();
        measure_titles();
    }

    void refresh(App& app) override {
        if (record_.rules != settled_) settle_rules(app);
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
        const auto pieces = [&] {
            const Position& position = bench_.position();
            return position.tiles.size() + position.figures.size() + position.waiting.size();
        };
        const Record wanted = with_city(record_);
        const std::size_t before = pieces() + wanted.position->tiles.size() - record_.position->tiles.size();
        Record next = tidied(wanted);
        if (next.rules != bench_.record().rules) next.position->bag.reset();
        if (!bench_.change(app, next)) return;
        if (pieces() < before)
            app.notify(
                say_count("{count} piece has no place in this game, and was taken off. Undo brings it back.",
                          "{count} pieces have no place in this game, and were taken off. Undo brings them back.",
                          static_cast<long long>(before - pieces())));
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const auto heading = [](std::string text) { return label(std::move(text), type::aside, palette::quiet); };
        Views rows{
            in_columns(heading(say("Player")), heading(say("Points so far")), heading(has_goods() ? say("Goods") : ""))
                .read_as("")};
        for (std::size_t player = 0; player < fields_.size(); ++player) rows.push_back(line(player));
        rows.insert(rows.end(),
                    {newcomer(), flourish(260), rules_editor(record_.rules, fields_.size(), {.brief = true})});
        for (Title title : all_titles) rows.push_back(title_line(title).when(has_titles(record_.rules)));
        dialog(page, say("Players, points and rules"), 900,
               column({scrolling(column(std::move(rows), 6), scroll_), closing_button("done", say("Done"))}, 10));
        page.start_focus_on("done");
    }

private:
    struct Fields {
        TextField name{max_name_length};
        TextField points{std::to_string(most_points_in_position).size()};
    };
    static View in_columns(View who, View points, View rest) {
        return row({std::move(who).wide(336), std::move(points).wide(232), std::move(rest).grows()}, 20);
    }

    bool has_goods() const { return !bench_.is_for_lesson() && goods_in_box(all_goods.front(), record_.rules) > 0; }

    void settle_rules(App& app) {
        if (const int tiles = tiles_in_citys_way(record_); tiles > 0) {
            record_.rules = settled_;
            return app.warn(
                say_count("The City needs the middle of the table, and {count} tile is in its way. Take it off, or "
                          "open an empty table.",
                          "The City needs the middle of the table, and {count} tiles are in its way. Take them off, or "
                          "open an empty table.",
                          tiles));
        }
        measure_titles();
    }

    void measure_titles() {
        settled_ = record_.rules;
        Position position = *tidied(with_city(record_)).position;
        position.titles = {};
        if (const auto state = from_position(settled_, record_.players.size(), position)) largest_ = state->titles;
    }

    void add_player() {
        const Colour colour = free_colour_after(record_.players.back().colour);
        record_.players.push_back({name_of(colour), colour});
    }

    void switch_solo() {
        Rules& rules = record_.rules;
        rules = as_played({.edition = rules.edition,
                           .farmers = rules.farmers,
                           .unplaceable = rules.unplaceable,
                           .solo = !rules.solo});
        if (!rules.solo) return;
        while (record_.players.size() > solo_seats) record_ = without_player(record_, seat(solo_seats));
        while (record_.players.size() < solo_seats) add_player();
        if (record_.position->scores == Scores{}) record_.position->scores = new_game(rules, solo_seats).scores;
        fill_fields();
    }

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

    View line(std::size_t player) {
        const std::string number = std::to_string(player);
        const Colour colour = record_.players[player].colour;
        const View swatch = button(
            {.id = "colour " + number,
             .press = [this, player, colour](App&) { record_.players[player].colour = free_colour_after(colour); },
             .tip = say("Another colour"),
             .item = {.name = name_of(colour)}},
            meeple_view(colour).wide(42));
        const Action remove = [this, player](App&) {
            record_ = without_player(record_, seat(player));
            fill_fields();
        };
        View name = bench_.is_for_lesson() ? label(name_of(colour), type::name).indented(4)
                                           : fields_[player].name.view("name " + number, say("Name"), name_of(colour));
        return in_columns(row({swatch, std::move(name).grows()}, 6), points(player),
                          row({(has_goods() ? goods(player) : spring()).grows(),
                               icon_button("remove " + number, art::Icon::bin, say("Remove this player"), remove,
                                           fields_.size() > 1 && !record_.rules.solo)},
                              10))
            .about(say("Player {number}", {{"number", player + 1}}));
    }

    View points(std::size_t player) {
        const std::string id = "points " + std::to_string(player);
        const auto stepper = [&](int by, const std::string& text) {
            const Action step = [this, player, by](App&) {
                fields_[player].points.set_text(
                    std::to_string(std::clamp(record_.position->scores[player] + by, 0, most_points_in_position)));
            };
            return button(id + ' ' + text, text, step, {.font = {Face::sans, 17}}).grows();
        };
        return row({fields_[player].points.view(id, say("Points so far"), "0").wide(80), stepper(-1, "−1"),
                    stepper(1, "+1"), stepper(10, "+10")},
                   5);
    }

    View goods(std::size_t player) {
        constexpr auto badges =
            one_for_each<Good>({art::BadgePicture::wine, art::BadgePicture::grain, art::BadgePicture::cloth});
        Views buttons;
        for (Good good : all_goods) {
            std::uint8_t& held = record_.position->goods[player][index(good)];
            buttons.push_back(button(
                {.id = "goods " + std::to_string(player) + ' ' + std::to_string(index(good)),
                 .press = [this, &held, good](App&) { held = held < goods_in_box(good, record_.rules) ? held + 1 : 0; },
                 .tip = say("{good}: one more, and after the last none", {{"good", name_of(good)}}),
                 .item = {.name = std::to_string(held) + ' ' + name_of(good)}},
                row({picture_view(badges[index(good)], 26),
                     label(std::to_string(held), {Face::bold, 16}, palette::ink, Align::centre).grows()},
                    0)
                    .padded(5, 0)));
        }
        return columns(std::move(buttons), 5);
    }

    View newcomer() {
        const bool has_room = fields_.size() < record_.rules.most_players();
        const Action add = [this](App&) {
            add_player();
            fill_fields();
        };
        const bool lacks_box = !has_room && !record_.rules.solo && fields_.size() < max_players;
        return row({button("add player", say("Add a player"), add,
                           {.icon = art::Icon::plus, .enabled = has_room, .font = type::note}),
                    label(lacks_box ? say("A sixth player needs Inns & Cathedrals.") : "", type::aside, palette::quiet)
                        .grows(),
                    toggle("solo", say("Solo"), record_.rules.solo, [this](App&) { switch_solo(); }).wide(140)},
                   14);
    }

    View title_line(Title title) {
        TitleHolder& held = record_.position->titles[index(title)];
        const std::string id = "title " + std::to_string(index(title));
        Views parts{
            picture_view(art::TitlePicture{title}, 32), label(name_of(title), type::name).wide(120),
            button(id + " none", say("No one"), [&held](App&) { held.holder.reset(); },
                   {.tone = held.holder ? Tone::plain : Tone::selected, .font = type::note, .on = !held.holder})};
        for (std::size_t player = 0; player < record_.players.size(); ++player)
            parts.push_back(seat_choice(id + ' ' + std::to_string(player), record_.players[player].colour,
                                        name_of(record_.players[player]), held.holder == seat(player),
                                        [&held, player](App&) { held.holder = seat(player); }));
        const int least = largest_[index(title)].size;
        const int size = std::max(held.size, least);
        const auto stepper = [&](const std::string& text, int to) {
            return button(id + ' ' + text, text, [&held, to](App&) { held.size = to; },
                          {.enabled = to >= least && to <= static_cast<int>(max_tiles), .font = {Face::sans, 17}});
        };
        parts.insert(
            parts.end(),
            {label(say("Size to beat: {size}", {{"size", size}}), type::note, palette::ink, Align::right).grows(),
             stepper("−1", size - 1), stepper("+1", size + 1)});
        return row(std::move(parts), 6).about(name_of(title));
    }

    Bench& bench_;
    Record record_;
    Rules settled_;
    Titles largest_{};  // the sizes that the finished features on the table set
    std::vector<Fields> fields_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr players_dialog(Bench& bench) { return std::make_unique<PlayersDialog>(bench); }

}  // namespace bastide::ui::workbench
