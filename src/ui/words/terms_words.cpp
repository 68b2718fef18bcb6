#include "ui/words/terms_words.hpp"

#include <fmt/core.h>

#include <cmath>

#include "record/outcome.hpp"
#include "rules/survey.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string name_of(GameKind kind) {
    switch (kind) {
        case GameKind::friendly: return say_as("a kind of game", "Friendly");
        case GameKind::match: return say_as("a kind of game", "Match");
        case GameKind::beside_the_box: return say("Beside the box");
    }
    return {};
}

std::string clock_words(double seconds) {
    const auto whole = static_cast<int>(std::ceil(seconds));
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string duration_words(int seconds) {
    return seconds % 60 == 0 ? say_count("{count} minute", "{count} minutes", seconds / 60) : clock_words(seconds);
}

std::string team_name(int team) {
    return say("Team {letter}", {{"letter", std::string(1, static_cast<char>('A' + team))}});
}

std::string out_of_time_words(const Game& game, Set<Seat> seats) {
    const std::string names = names_of(seats, credited_players(game));
    return seats.size() == 1 ? say("{name} is out of time.", {{"name", names}})
                             : say("{names} are out of time.", {{"names", names}});
}

std::string outcome_words(const Game& game) {
    if (game.rules().solo) return say("The result is {result}.", {{"result", solo_result(game.scores())}});
    const Outcome outcome = outcome_of(game);
    if (outcome.winners.empty()) return out_of_time_words(game, outcome.out_of_time);
    const std::string names = names_of(outcome.winners, credited_players(game));
    if (game.players().size() == 1)
        return say_count("{name} scores {count} point.", "{name} scores {count} points.", game.scores()[0],
                         {{"name", names}});

    const int winners = outcome.winners.size();
    const Seat first = seats_in(outcome.winners).front();
    if (winners > game.state().partners[first].size() + 1)
        return winners > 2 ? say("{count} players share the win!", {{"count", winners}})
                           : say("{names} share the win!", {{"names", names}});
    const bool is_alone = winners == 1;
    if (outcome.out_of_time.size() + winners == std::ssize(game.players()) && !outcome.out_of_time.empty())
        return is_alone ? say("{name} wins on time!", {{"name", names}})
                        : say("{names} win on time!", {{"names", names}});
    if (outcome.by_tie_break)
        return is_alone ? say("{name} wins the tie, as the later seat!", {{"name", names}})
                        : say("{names} win the tie, having the latest seat!", {{"names", names}});
    const int points = outcome.totals[first];
    return is_alone ? say_count("{name} wins with {count} point!", "{name} wins with {count} points!", points,
                                {{"name", names}})
                    : say_count("{names} win with {count} point!", "{names} win with {count} points!", points,
                                {{"names", names}});
}

}  // namespace bastide::ui
