#include "ui/result/score_table.hpp"

#include "record/credit.hpp"
#include "record/digest.hpp"
#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "ui/app/app.hpp"
#include "ui/forms/views.hpp"
#include "ui/games/timeline.hpp"
#include "ui/result/placings.hpp"
#include "ui/why/why_screen.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

constexpr Font column_heading{Face::italic, 17};

struct ScoreColumn {
    std::string heading;
    Scores points;
    bool is_time = false;  ///< It has each seat's time in place of points.
};

// With many boxes, the time and the teams take the room of the biggest features, and the headings are smaller.
bool is_crowded(const Game& game, const std::vector<ScoreColumn>& kinds) {
    const bool has_teams = !game.terms().teams.empty();
    return (has_teams || game.terms().clock) && kinds.size() + (has_teams ? 1 : 0) > 8;
}

std::string biggest_words(const Game& game, const ScoreSheet::Biggest& biggest) {
    const std::initializer_list<Named> facts{{"points", biggest.points}};
    switch (biggest.source) {
        case Source::road: return say("A road: {points}", facts);
        case Source::city: return say("A city: {points}", facts);
        case Source::monastery:
            if (noun_for(game.events(biggest.moment).awards[biggest.award].feature) == Noun::shrine)
                return say("A shrine: {points}", facts);
            return say("A monastery: {points}", facts);
        case Source::garden: return say("A garden: {points}", facts);
        case Source::field: return say("A field: {points}", facts);
        default: return labelled(name_of(biggest.source, game.rules()), std::to_string(biggest.points));
    }
}

View biggest_button(const Game& game, Seat who, const std::optional<ScoreSheet::Biggest>& biggest) {
    if (!biggest) return label(say_as("no feature", "None"), type::aside, palette::quiet, Align::centre);
    const std::string words = biggest_words(game, *biggest);
    return button("biggest " + std::to_string(index(who)), words,
                  [&game, biggest](App& app) { app.push(timeline_at(game, biggest->moment, biggest->award)); },
                  {.tip = say("Show it on the board"),
                   .font = type::small,
                   .name = joined({say("Biggest feature"), words})})
        .high(30)
        .middle()
        .padded(4, 0)
        .about(name_of(game.player(who)));
}

View total_button(const Game& game, Seat who) {
    const std::string question = why_question(game.player(who), game.scores()[who]);
    return button({.id = "why " + std::to_string(index(who)),
                   .press = [&game, who](App& app) { app.push(why_screen(game, receipts_of(game), who)); },
                   .tip = question,
                   .item = {.name = question}},
                  label(std::to_string(game.scores()[who]), {Face::bold, 24}, palette::title, Align::centre))
        .high(30)
        .middle()
        .padded(4, 0);
}

std::string standing_note(const Game& game, Seat who) {
    if (time_left(game, who) == 0) return say("Out of time");
    if (game.state().departed.has(who)) return say("Left the game");
    if (is_shared(game, who)) return computers_share(game, who);
    if (credit_for(game, who).computer > 0) return say("Played by the computer");
    return game.rules().solo && last_seats(game.state().scores).has(who) ? say("The lowest total is the result.") : "";
}

// A long one takes two lines, so that nine columns fit.
View table_heading(const Page& page, const std::string& text, float most_width, Font font = column_heading) {
    Views lines{spring()};
    for (const std::string& line : page.wrapped(text, font, most_width))
        lines.push_back(label(line, font, palette::quiet, Align::centre));
    return column(lines, 0).padded(0, 2);
}

View kind_heading(const Page& page, const ScoreColumn& kind, bool is_small) {
    return is_small ? table_heading(page, kind.heading, 80, {Face::italic, 15})
                    : table_heading(page, kind.heading, 110);
}

// Each kind's column is as wide as its heading needs.
View table_row(const Page& page, const Game& game, const std::vector<ScoreColumn>& kinds, View place, View name,
               const std::function<View(const ScoreColumn&)>& cell, View total, View biggest) {
    float widest = 0;
    for (std::size_t number = 0; number < game.players().size(); ++number)
        widest = std::max({widest, page.width_of(name_of(game.players()[number]), type::name),
                           page.width_of(standing_note(game, seat(number)), type::small)});
    Views cells{std::move(place).wide(36), std::move(name).wide(std::clamp(widest + 48, 140.F, 226.F)).grows()};
    for (const ScoreColumn& kind : kinds)
        cells.push_back(cell(kind)
                            .wide(std::max(kind.is_time ? 50.F : 36.F,
                                           kind_heading(page, kind, is_crowded(game, kinds)).width(page)) +
                                  8)
                            .grows());
    cells.push_back(std::move(total).wide(76));
    cells.push_back(std::move(biggest).wide(140).when(!is_crowded(game, kinds)));
    return row(cells, 2);
}

View standing_row(const Page& page, const Game& game, const ScoreSheet& sheet, const std::vector<ScoreColumn>& kinds,
                  Seat who, int place) {
    const Scores totals = game.scores();
    const std::size_t players = game.players().size();
    const bool is_solo = game.rules().solo;
    const bool is_race = players > 1 && !is_solo;
    const Outcome outcome = outcome_of(game);
    const bool is_marked = is_solo ? last_seats(game.state().scores).has(who) : is_race && outcome.winners.has(who);
    const float height = players > 4 ? 35 : players > 2 ? 43 : 53;
    const std::string note = standing_note(game, who);
    std::vector<std::string> parts;
    const auto cell = [&](const ScoreColumn& kind) {
        const int points = kind.points[who];
        const std::string text =
            kind.is_time ? clock_words(std::floor(game.terms().clock->used[index(who)])) : std::to_string(points);
        parts.push_back(labelled(kind.heading, text));
        return label(text, {Face::sans, 17}, points > 0 || kind.is_time ? palette::ink : palette::quiet.faded(0.6F),
                     Align::centre);
    };
    View line =
        table_row(page, game, kinds,
                  is_marked ? icon(is_solo ? art::Icon::star : art::Icon::crown, 24, palette::title)
                            : label(is_race ? std::to_string(place) : "", type::sum, palette::quiet, Align::centre),
                  player_view(game.player(who), type::name, std::round(height * 0.7F), note), cell,
                  total_button(game, who), biggest_button(game, who, sheet.biggest[who]));
    return std::move(line)
        .high(height)
        .on({.fill = palette::gold.faded(is_marked ? 0.32F : 0)})
        .read_as(as_sentences(
            {labelled(name_of(game.player(who)), say_count("{count} point", "{count} points", totals[who])), note,
             joined(parts)}));
}

// With teams, a column of their totals stands beside the rest.
View beside_team(const Game& game, View rows, View team) {
    return game.terms().teams.empty() ? std::move(rows)
                                      : row({std::move(rows).wide(0).grows(), std::move(team).wide(68)}, 0);
}

View team_total(const Game& game, const std::vector<Seat>& side) {
    const Outcome outcome = outcome_of(game);
    Set<Seat> members;
    for (Seat who : side) members.add(who);
    const int total = outcome.totals[side.front()];
    return label(std::to_string(total), {Face::bold, 26}, palette::title, Align::centre)
        .high(0)
        .on({.fill = outcome.winners.has(side.front()) ? palette::gold.faded(0.6F) : palette::rule.faded(0.12F)})
        .read_as(labelled(names_of(members, game.players()), say_count("{count} point", "{count} points", total)));
}

}  // namespace

View score_table(const Page& page, const Game& game) {
    const ScoreSheet sheet = score_sheet(game);
    std::vector<ScoreColumn> kinds;
    if (sheet.at_start != Scores{})
        kinds.push_back(
            {game.record().position || game.rules().solo ? say("At the start") : say("Head start"), sheet.at_start});
    for (Source source : all_sources)
        if (can_pay(game.rules(), source))
            kinds.push_back({name_of(source, game.rules()), sheet.by_source[index(source)]});
    if (game.terms().clock) kinds.push_back({say("Time used"), {}, true});

    const auto heading = [&](const std::string& text) { return table_heading(page, text, page.size().width); };
    Views rows{
        beside_team(game,
                    table_row(
                        page, game, kinds, blank(0), blank(0),
                        [&](const ScoreColumn& kind) { return kind_heading(page, kind, is_crowded(game, kinds)); },
                        heading(say("Total")), heading(say("Biggest feature"))),
                    heading(say("Team")))
            .read_as(""),
        hairline()};
    const Outcome outcome = outcome_of(game);
    const std::vector<std::vector<Seat>> sides = sides_by_place(game);
    const auto seats_ahead = [&](const std::vector<Seat>& side) { return place_of(game, outcome, side.front()); };
    for (const std::vector<Seat>& side : sides) {
        const auto place =
            static_cast<int>(std::ranges::find(sides, seats_ahead(side), seats_ahead) - sides.begin()) + 1;
        Views members;
        for (Seat who : side) members.push_back(standing_row(page, game, sheet, kinds, who, place));
        rows.insert(rows.end(), {beside_team(game, column(std::move(members), 0), team_total(game, side)), hairline()});
    }
    return column(rows, 0);
}

}  // namespace bastide::ui
