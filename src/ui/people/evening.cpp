#include "ui/people/evening.hpp"

#include <algorithm>
#include <numeric>

#include "ui/forms/views.hpp"
#include "ui/people/names_book.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

/// From the end of one game to the end of the next: a long game and a meal, but not a night.
constexpr int longest_break = 5 * 60;

// The year is counted from March, so that a leap day comes last.
long long minute_number(LocalTime time) {
    const long long year = time.year - (time.month < 3 ? 1 : 0);
    const int month = (time.month + 9) % 12;
    const long long day = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + time.day;
    return (day * 24 + time.hour) * 60 + time.minute;
}

std::string evening_heading(const App& app, long long games) {
    const int hour = app.today().hour;
    if (hour >= 17 || hour < 5)
        return say_count("Wins this evening, after {count} game", "Wins this evening, after {count} games", games);
    return say_count("Wins so far, after {count} game", "Wins so far, after {count} games", games);
}

}  // namespace

std::string sitter_key(const App& app, const Player& player) {
    const std::string who = is_named_for_colour(player) ? ' ' + std::to_string(index(player.colour))
                                                        : person_key(present_name(app, player.name));
    return player.computer ? who + " computer" : who;
}

Evening evening_of(const App& app, const Standings& standings, std::vector<Player> players) {
    Evening evening{.wins = std::vector<int>(players.size())};
    std::vector<std::string> keys(players.size());
    std::ranges::transform(players, keys.begin(), [&](const Player& player) { return sitter_key(app, player); });
    evening.players = std::move(players);
    for (Player& player : evening.players) player.name = present_name(app, player.name);

    constexpr std::size_t most_looked_at = 60;  // A folder that was copied may have thousands of one date.
    const long long now = minute_number(app.today());
    long long later = now;
    for (const PastGame* game :
         std::span(standings.games()).first(std::min(most_looked_at, standings.games().size()))) {
        const long long ended = minute_number(game->ended);
        if (later - ended > longest_break) break;
        if (ended - now > longest_break) continue;  // by a clock that was wrong
        Set<Seat> present;
        Set<Seat> winners;
        for (const Digest::Entrant& entrant : game->digest->entrants) {
            const std::string key = sitter_key(app, {entrant.name, entrant.colour, entrant.computer});
            const bool has_namesake = std::ranges::count(keys, key) > 1;
            for (std::size_t at = 0; at < keys.size(); ++at) {
                if (keys[at] != key || (has_namesake && evening.players[at].colour != entrant.colour)) continue;
                present.add(seat(at));
                if (entrant.has_won) winners.add(seat(at));
            }
        }
        if (present.size() < 2) continue;
        later = ended;
        evening.games.push_back(game->digest->identity);
        for (std::size_t at = 0; at < keys.size(); ++at) evening.wins[at] += winners.has(seat(at)) ? 1 : 0;
    }
    return evening;
}

View evening_view(const App& app, const Evening& evening) {
    if (evening.games.empty()) return {};
    std::vector<std::size_t> order(evening.players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return evening.wins[at]; });

    const std::string heading = evening_heading(app, std::ssize(evening.games));
    const auto line = [&](bool has_names) {
        Views parts{label(heading, type::aside, palette::title).gives_way()};
        for (std::size_t at : order)
            parts.push_back(row({meeple_view(evening.players[at].colour, 20),
                                 label(name_of(evening.players[at]), type::note).when(has_names),
                                 label(std::to_string(evening.wins[at]), {Face::bold, 16}, palette::title)},
                                has_names ? 5 : 1));
        parts.push_back(spring());
        return row(std::move(parts), has_names ? 16 : 8);
    };
    std::vector<std::string> spoken_wins;
    spoken_wins.reserve(order.size());
    for (std::size_t at : order)
        spoken_wins.push_back(labelled(name_of(evening.players[at]), std::to_string(evening.wins[at])));
    return drawn({0, 28},
                 [full = line(true), brief = line(false)](Page& page, Rect rect) {
                     (full.width(page) <= rect.width ? full : brief).draw(page, rect);
                 })
        .read_as(as_sentences({heading, joined(spoken_wins)}));
}

}  // namespace bastide::ui
