// The regulars in a table, and beside it the career of one of them.
#include <algorithm>

#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/forms/views.hpp"
#include "ui/people/amending.hpp"
#include "ui/people/career_view.hpp"
#include "ui/people/regular_picker.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t people_a_page = 7;
constexpr float number_column = 72;

enum class Ranking : std::uint8_t { games, wins, share };

std::pair<double, int> merit_of(const Regular& regular, Ranking ranking) {
    switch (ranking) {
        case Ranking::games: return {regular.games, 0};
        case Ranking::wins: return {regular.wins, 0};
        case Ranking::share: break;
    }
    return {static_cast<double>(regular.wins) / regular.games, regular.wins};
}

std::string share_words(const Regular& regular) {
    return say("{number}%", {{"number", (200 * regular.wins + regular.games) / (2 * regular.games)}});
}

View what_counts() {
    return paragraph(
        say("Every finished game of two or more in Saved games counts, once. Solo games, games from a "
            "position and games with no points do not, nor does a seat that the computer played for someone.") +
            ' ' + say("Scores leave out any head start."),
        {Face::italic, 15}, palette::quiet, Align::centre);
}

View progress_view(const ResultsRead& reading) {
    const auto bar = [part = static_cast<float>(reading.done) /
                             static_cast<float>(std::max<std::size_t>(reading.total, 1))](Page& page, Rect rect) {
        page.add(Box{.rect = rect, .radius = 6, .fill = palette::cream, .border = palette::rule});
        page.add(Box{{rect.x, rect.y, std::max(rect.height, rect.width * part), rect.height}, 6, palette::go});
    };
    return column(
               {label(say("Reading the saved games…"), type::name, palette::ink, Align::centre), drawn({0, 12}, bar),
                label(reading.total > 0 ? say("{done} of {total}", {{"done", reading.done}, {"total", reading.total}})
                                        : "",
                      type::aside, palette::quiet, Align::centre)},
               12)
        .centred(460);
}

View empty_podium() {
    const auto step = [](Colour colour, float height, const char* place) {
        return column({spring(), meeple_view(colour, 54),
                       label(place, type::score, palette::title, Align::centre)
                           .high(height)
                           .on({.radius = 4, .fill = palette::gold.faded(0.45F), .border = palette::rule})},
                      0)
            .wide(84);
    };
    return column({row({step(Colour::blue, 54, "2"), step(Colour::red, 78, "1"), step(Colour::green, 36, "3")}, 4)
                       .centred()
                       .read_as(""),
                   paragraph(say("Type your names when you set up a game, and play it to the end.\nYour wins and bests "
                                 "will then be kept here."),
                             type::body, palette::ink, Align::centre),
                   new_game_button()},
                  22)
        .centred(640);
}

// Whoever set a record first comes first, and then up to two who have equalled it.
View records_view(const std::vector<const Regular*>& regulars) {
    Views rows{hairline(), blank(2)};
    for (Feat feat : all_feats) {
        const auto claim = [feat](const Regular* regular) {
            const auto& [points, when] = regular->bests[index(feat)];
            return std::array{points, -when.year, -when.month, -when.day, -when.hour, -when.minute};
        };
        const Regular& holder = *std::ranges::max(regulars, {}, claim);
        const int best = holder.bests[index(feat)].points;
        if (best == 0) continue;
        Views meeples{meeple_view(holder.colour, 18)};
        std::vector<std::string> names{name_of(holder)};
        Regular shown = holder;
        for (const Regular* other : regulars) {
            if (other == &holder || other->bests[index(feat)].points != best || names.size() == 3) continue;
            meeples.push_back(meeple_view(other->colour, 18));
            names.push_back(name_of(*other));
            shown.name += ", " + other->name;
        }
        rows.push_back(
            row({icon(art::Icon::star, 16, palette::rule).wide(30),
                 label(name_of(feat), type::aside, palette::quiet).wide(140), row(meeples, 0),
                 short_name_view(shown, type::note),
                 label(std::to_string(best), {Face::bold, 16}, palette::title, Align::centre).wide(number_column)},
                4)
                .high(25)
                .read_as(labelled(name_of(feat), joined({joined(names), std::to_string(best)}))));
    }
    return column(std::move(rows), 0);
}

class StandingsScreen : public Screen {
public:
    void on_show(App& app) override {
        if (!std::exchange(has_asked_, true)) feed_.ask(app);
    }

    void on_result(App& app, const Input& result) override { feed_.on_result(app, result); }

    void refresh(App& app) override {
        feed_.follow_names(app);
        const bool seeks_anew = std::exchange(was_sought_, sought_.text()) != sought_.text();
        if (seeks_anew) chosen_name_.clear();
        if (seeks_anew || standings_ != feed_.standings()) rank();
    }

    bool on_key(App& /*app*/, const KeyPressed& key) override {
        const bool turns = listed_.size() > people_a_page && (key.key == Key::page_up || key.key == Key::page_down);
        if (turns) turn_page(key.key == Key::page_down);
        return turns;
    }

    void lay_out(const App&, Page& page) override {
        backdrop(page);
        const Rect inside = dialog(page, say("Standings"), {1120, 680});
        page.keep_notice_below(inside.bottom() - 42);
        if (!feed_.reading().is_whole) return progress_view(feed_.reading()).draw(page, inside);
        View body = ranked_.empty() ? empty_podium() : row({table().wide(0).grows(47), card().wide(0).grows(53)}, 22);
        const View removed = button("removed", say("Removed people"),
                                    [this](App& app) { ask_to_bring_back(app, *standings_); }, {.font = type::small})
                                 .high(34)
                                 .middle()
                                 .when(!standings_->regulars(true).empty());
        column({std::move(body).high(0).grows(), row({what_counts().middle().grows(), removed}, 16)}, 8)
            .draw(page, inside);
        page.start_focus_on(ranked_.empty() ? "new game" : listed_.empty() ? "find" : "regular 0");
    }

private:
    void rank() {
        standings_ = feed_.standings();
        if (!standings_) return;
        ranked_ = standings_->regulars();
        std::ranges::sort(ranked_, [&](const Regular* one, const Regular* other) {
            return std::tuple(merit_of(*other, ranking_), one->games, std::string_view(one->key)) <
                   std::tuple(merit_of(*one, ranking_), other->games, std::string_view(other->key));
        });
        listed_ = has_pages() ? matching(ranked_, sought_.text()) : ranked_;
        const auto kept = std::ranges::find(listed_, standings_->find(chosen_name_));
        show(kept == listed_.end() ? 0 : static_cast<std::size_t>(kept - listed_.begin()));
    }

    void show(std::size_t number) {
        chosen_ = number;
        rivals_scroll_ = 0;
        if (!listed_.empty()) career_ = standings_->career_of(*listed_[chosen_]);
    }

    void choose(std::size_t number) {
        chosen_name_ = listed_[number]->name;
        show(number);
    }

    bool has_pages() const { return ranked_.size() > people_a_page; }
    std::size_t first_shown() const { return chosen_ / people_a_page * people_a_page; }
    bool has_page(bool later) const {
        return later ? first_shown() + people_a_page < listed_.size() : first_shown() > 0;
    }
    void turn_page(bool later) {
        if (has_page(later)) choose(later ? first_shown() + people_a_page : first_shown() - people_a_page);
    }

    View table() {
        const auto heading = [this](const char* id, const std::string& text, const std::string& tip, Ranking ranking) {
            const auto press = [this, ranking](App&) {
                ranking_ = ranking;
                chosen_name_.clear();
                rank();
            };
            const bool is_on = ranking == ranking_;
            return button(id, text, press,
                          {.tone = is_on ? Tone::selected : Tone::plain,
                           .tip = tip,
                           .font = {Face::serif, 16},
                           .on = is_on})
                .wide(number_column);
        };
        Views rows{row({has_pages() ? sought_.view("find", say("Find a person"), say("Find a person")).wide(0).grows()
                                    : spring(),
                        heading("by games", say("Games"), say("Order by games played"), Ranking::games),
                        heading("by wins", say("Wins"), say("Order by games won"), Ranking::wins),
                        heading("by share", say_as("of games won", "Rate"), say("Order by the rate of games won"),
                                Ranking::share)},
                       4)
                       .high(34)};
        for (std::size_t at = first_shown(); at < std::min(listed_.size(), first_shown() + people_a_page); ++at)
            rows.push_back(regular_row(at).high(listed_.size() > 5 ? 46 : 52).gives_way());
        rows.insert(rows.end(), {spring(), pages().when(listed_.size() > people_a_page), records_view(ranked_)});
        return column(std::move(rows), 4);
    }

    View regular_row(std::size_t at) {
        const Regular& regular = *listed_[at];
        const auto ahead = std::ranges::count_if(
            ranked_, [&](const Regular* other) { return merit_of(*other, ranking_) > merit_of(regular, ranking_); });
        const auto number = [](const std::string& text, bool is_ranked) {
            return label(text, {is_ranked ? Face::bold : Face::sans, 16}, is_ranked ? palette::title : palette::ink,
                         Align::centre)
                .wide(number_column);
        };
        const bool leads = ahead == 0 && regular.wins > 0 && ranking_ != Ranking::games;
        View face = row({(leads ? icon(art::Icon::crown, 20, palette::title)
                                : label(std::to_string(ahead + 1), type::sum, palette::quiet, Align::centre))
                             .wide(32),
                         meeple_view(regular.colour, 24), short_name_view(regular, type::body),
                         number(std::to_string(regular.games), ranking_ == Ranking::games),
                         number(std::to_string(regular.wins), ranking_ == Ranking::wins),
                         number(share_words(regular), ranking_ == Ranking::share)},
                        4);
        if (at == chosen_)
            face = std::move(face).on(
                {.radius = 7, .fill = palette::gold.faded(0.35F), .border = palette::title, .border_width = 2});
        const std::string spoken_row =
            joined({name_of(regular), say_count("{count} game", "{count} games", regular.games),
                    say_count("{count} win", "{count} wins", regular.wins)});
        return button({.id = "regular " + std::to_string(at - first_shown()),
                       .press = [this, at](App&) { choose(at); },
                       .item = {.role = Role::choice, .name = spoken_row, .on = at == chosen_}},
                      std::move(face));
    }

    View pages() {
        const auto turn = [this](const char* id, art::Icon picture, const std::string& tip, bool later) {
            return icon_button(
                id, picture, tip, [this, later](App&) { turn_page(later); }, has_page(later));
        };
        const std::string where = say(
            "Page {page} of {pages}",
            {{"page", chosen_ / people_a_page + 1}, {"pages", (listed_.size() + people_a_page - 1) / people_a_page}});
        return row({spring(), turn("higher", art::Icon::left, say("Higher places (Page Up)"), false),
                    label(where, type::note, palette::ink, Align::centre).wide(150),
                    turn("lower", art::Icon::right, say("Lower places (Page Down)"), true), spring()})
            .high(30);
    }

    View card() {
        const Box ground{.radius = 9, .fill = palette::cream.faded(0.7F), .border = palette::rule.faded(0.6F)};
        if (listed_.empty())
            return label(say("Nobody has such a name."), type::aside, palette::quiet, Align::centre).on(ground);
        const Regular& regular = *listed_[chosen_];
        const Renamed follow = [this](const std::string& name) {
            chosen_name_ = name;
            sought_.set_text("");
            was_sought_.clear();
        };
        const auto tool = [](const char* id, const std::string& text, const Action& press, Tone tone = Tone::plain) {
            return button(id, text, press, {.tone = tone, .font = {Face::serif, 16}}).grows();
        };
        const View tools =
            row({tool("rename", say("Rename"),
                      [&, follow, this](App& app) { ask_to_rename(app, standings_, regular, follow); }),
                 tool("merge", say("Merge…"),
                      [&, follow, this](App& app) { ask_to_merge(app, *standings_, regular, follow); }),
                 tool("other names", say("Other names"), [&](App& app) { ask_to_separate(app, regular); })
                     .when(!other_names_of(regular).empty()),
                 tool(
                     "remove", say("Remove"), [&](App& app) { remove_regular(app, regular); }, Tone::danger)},
                6)
                .high(30)
                .about(name_of(regular));
        const View head =
            row({meeple_view(regular.colour, 34), label(name_of(regular), type::section, palette::title).grows(),
                 label(say("Last played {date}", {{"date", day_words(regular.last_played)}}), {Face::italic, 15},
                       palette::quiet, Align::right)});
        return column({head, career_view(regular, career_, rivals_scroll_).grows(), tools}, 8)
            .padded(14, 10)
            .on(ground);
    }

    StandingsFeed feed_;
    bool has_asked_ = false;
    std::shared_ptr<const Standings> standings_;  ///< What the rest points into.
    Ranking ranking_ = Ranking::wins;
    std::vector<const Regular*> ranked_;
    TextField sought_{max_name_length};
    std::string was_sought_;
    std::vector<const Regular*> listed_;
    std::string chosen_name_;  ///< Until someone is chosen, it is whoever leads.
    std::size_t chosen_ = 0;
    Career career_;
    float rivals_scroll_ = 0;
};

}  // namespace

ScreenPtr standings_screen() { return std::make_unique<StandingsScreen>(); }

}  // namespace bastide::ui
