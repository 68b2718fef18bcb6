#include "ui/people/career_view.hpp"

#include <algorithm>

#include "ui/forms/score_chart.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t games_in_trend = 20;
constexpr Font career_note{Face::italic, 15};

View career_heading(const std::string& text, const std::string& note) {
    return row({label(text, type::body, palette::title),
                label(note, career_note, palette::quiet, Align::right).wide(0).grows()},
               12)
        .high(24);
}

View best_plaque(Feat feat, const Best& best) {
    const bool has_one = best.points > 0;
    const std::string points = has_one ? std::to_string(best.points) : "–";
    const std::string day = has_one ? day_words(best.when) : "";
    return column({label(name_of(feat), career_note, palette::quiet, Align::centre).high(18),
                   label(points, type::score, palette::title, Align::centre).high(26),
                   label(day, {Face::serif, 14}, palette::quiet, Align::centre).high(16)},
                  0)
        .padded(3, 4)
        .on({.radius = 7, .fill = palette::paper.faded(0.7F), .border = palette::rule.faded(0.45F)})
        .read_as(as_sentences({labelled(name_of(feat), has_one ? points : say_as("no feature", "None")), day}));
}

// A bar for each game's points, and a crown on each that was won.
void draw_trend(Page& page, Rect rect, std::span<const Career::Showing> games, Colour colour) {
    const Rect plot{rect.x + 32, rect.y + 16, rect.width - 32, rect.height - 22};
    const int most = std::max(1, std::ranges::max(games, {}, &Career::Showing::points).points);
    const auto y = [&](int points) {
        return std::round(plot.bottom() - plot.height * static_cast<float>(points) / static_cast<float>(most));
    };
    for (int points = 0; points <= most; points += axis_step(most, plot.height < 80 ? 2 : 4)) {
        hairline(page, {plot.x, y(points)}, plot.width);
        page.label({rect.x, y(points) - 8, 26, 16}, std::to_string(points), type::caption, palette::quiet,
                   Align::right);
    }
    const float step = std::min(44.F, plot.width / static_cast<float>(games.size()));
    for (std::size_t at = 0; at < games.size(); ++at) {
        const auto [points, has_won] = games[at];
        const float top = std::min(y(points), plot.bottom() - 2);
        const Rect bar{std::round(plot.x + step * (static_cast<float>(at) + 0.16F)), top, std::round(step * 0.68F),
                       plot.bottom() - top + 1};
        page.add(Box{.rect = bar,
                     .radius = 2,
                     .fill = mixed(palette::cream, art::rgba_of(colour), has_won ? 1 : 0.35F),
                     .border = palette::ink.faded(has_won ? 0.7F : 0.35F)});
        if (has_won) icon(page, art::Icon::crown, {bar.centre().x, top - 9}, 16, palette::title);
    }
}

View trend_view(const Regular& regular, const Career& career) {
    const auto games = std::span(career.showings).last(std::min(games_in_trend, career.showings.size()));
    std::vector<std::string> points;
    for (const Career::Showing& game : games) points.push_back(std::to_string(game.points));
    const std::string note =
        say_count("Points in the last game (wins: {wins})", "Points in the last {count} games (wins: {wins})",
                  std::ssize(games), {{"wins", std::ranges::count(games, true, &Career::Showing::has_won)}});
    return column({career_heading(say("Trend"), note),
                   drawn({0, 64}, [games, colour = regular.colour](
                                      Page& page, Rect rect) { draw_trend(page, rect, games, colour); })
                       .grows()
                       .read_as(joined(points), Role::image)},
                  2);
}

View balance_row(View picture, const std::string& name, Balance balance) {
    const auto bar = [balance](Page& page, Rect room) {
        Rect rect = Rect::around(room.centre(), room.width, 10);
        const float each = rect.width / static_cast<float>(balance.games());
        for (const auto& [games, colour] :
             {std::pair(balance.ahead, palette::go), std::pair(balance.level, palette::dusk),
              std::pair(balance.behind, palette::title)})
            if (games > 0) page.add(Box{rect.cut_left(each * static_cast<float>(games)).inset(0.5F, 0), 3, colour});
    };
    const auto number = [](int games, Rgba colour) {
        return label(std::to_string(games), {Face::bold, 14}, colour, Align::centre).wide(38);
    };
    return row({std::move(picture).wide(26), label(name, type::note).wide(0).grows(2), View{bar}.grows(),
                number(balance.ahead, palette::go), number(balance.level, palette::quiet),
                number(balance.behind, palette::title), blank(6)},
               4)
        .high(27)
        .read_as(say("Against {name}: {ahead} ahead, {level} level, {behind} behind.",
                     {{"name", name}, {"ahead", balance.ahead}, {"level", balance.level}, {"behind", balance.behind}}));
}

View rivals_view(const Career& career, float& scroll) {
    Views rows;
    for (Level level : ladder)
        if (const auto met = career.against_computer.find(level); met != career.against_computer.end())
            rows.push_back(balance_row(icon(art::Icon::computer, 20, palette::ink), name_of(level), met->second));
    for (const auto& [rival, balance] : career.rivals)
        rows.push_back(balance_row(meeple_view(rival->colour, 20), name_of(*rival), balance));
    const float height = 27 * std::clamp(static_cast<float>(rows.size()), 1.F, 5.F);
    if (rows.empty()) rows.push_back(label(say("No game against another regular yet."), type::aside, palette::quiet));
    return column({career_heading(say("Head to head"), say("Finished ahead, level, behind")),
                   scrolling(column(std::move(rows), 0), scroll).high(height)},
                  2);
}

}  // namespace

std::string name_of(Feat feat) {
    return say(
        for_this(feat, sentence("Best score"), sentence("Best city"), sentence("Best road"), sentence("Best field")));
}

View career_view(const Regular& regular, const Career& career, float& scroll) {
    Views bests(all_feats.size());
    for (Feat feat : all_feats) bests[index(feat)] = best_plaque(feat, regular.bests[index(feat)]);
    return column({columns(std::move(bests), 6), trend_view(regular, career).grows(), rivals_view(career, scroll)}, 8);
}

}  // namespace bastide::ui
