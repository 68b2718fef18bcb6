#include <fmt/core.h>

#include <cmath>

#include "ui/advice/advice_words.hpp"
#include "ui/progress/subject.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

struct Favoured {
    std::size_t player = 0;
    long margin = 0;  // over the next best, between the rounded figures that are shown
};

template <class Amount>
Favoured most_favoured(const ai::Review& review, std::size_t players, Amount amount_of) {
    std::vector<long> amounts;
    for (std::size_t player = 0; player < players; ++player)
        amounts.push_back(std::lround(amount_of(review.accounts[player])));
    const auto best = std::ranges::max_element(amounts);
    Favoured favoured{static_cast<std::size_t>(best - amounts.begin()), *best};
    amounts.erase(best);
    favoured.margin -= std::ranges::max(amounts);
    return favoured;
}

std::string side_name(const Game& game, std::span<const Player> players, Seat member) {
    const std::vector<int>& teams = game.terms().teams;
    return teams.empty() ? name_of(players[index(member)]) : team_name(teams[index(member)]);
}

std::string standings_text(const Game& game, const ai::Review& review) {
    constexpr std::size_t tiles_a_line = 10;
    const std::size_t last = review.standings.size() - 1;
    std::string text = say("The scores, had the game ended there:") + '\n';
    for (std::size_t tile = 1; tile <= last; ++tile) {
        if (tile % tiles_a_line != 0 && tile != last) continue;
        std::vector<std::string> scores;
        for (std::size_t player = 0; player < game.players().size(); ++player)
            scores.push_back(fmt::format("{} {}", name_of(game.players()[player]), review.standings[tile][player]));
        text += "  " + say("Tile {tile}: {scores}", {{"tile", tile}, {"scores", joined(scores)}}) + '\n';
    }
    return text;
}

std::string account_text(const Game& game, const Player& player, const ai::Review::Account& account) {
    std::string text = say("{name}: luck {luck}, play {play}, {sound} of {count} moves sound.",
                           {{"name", name_of(player)},
                            {"luck", signed_points(account.luck)},
                            {"play", signed_points(-account.cost)},
                            {"sound", account.sound},
                            {"count", account.decisions}}) +
                       '\n';
    if (account.slips.empty()) text += "  " + praise(game.rules(), player, account) + '\n';
    for (const ai::Review::Slip& slip : account.slips) {
        text += "  " + say("{headline} (move {move}).", {{"headline", headline(slip)}, {"move", slip.moment + 1}});
        text += fmt::format("\n    {}\n      {}\n    {}\n      {}\n",
                            say("Played: {moves}", {{"moves", written(slip.played.choice)}}),
                            reasons_of(game.state(slip.moment), slip.played, game.players()),
                            say("Better: {moves}", {{"moves", written(slip.better.choice)}}),
                            reasons_of(game.state(slip.moment), slip.better, game.players()));
        if (slip.theme) text += "    " + theme_words(slip) + '\n';
    }
    return text;
}

}  // namespace

std::vector<Player> reviewed_players(const Game& game, const std::vector<Player>& seated) {
    return game.rules().solo ? std::vector<Player>{{say("All three colours")}} : seated;
}

std::string lead_story(const ai::Review& review, const Game& game, std::span<const Player> players) {
    if (players.size() == 1) return "";
    const std::optional<Seat> leader = ai::sole_leader(game, review.standings.back());
    if (!leader) return say("No one was ahead at the end.");
    const std::size_t since = ai::lead_held_since(game, review.standings);
    const std::string name = side_name(game, players, *leader);
    if (since <= 1) return say("{name} was ahead all along.", {{"name", name}});
    return say("{name} took the lead with tile {tile}, and kept it.", {{"name", name}, {"tile", since}});
}

std::string verdict(const ai::Review& review, std::span<const Player> players) {
    if (players.size() == 1) return "";
    constexpr long least_to_tell = 3;
    const auto tell = [&](Favoured favoured, Plural for_one, const char* for_none) {
        if (favoured.margin < least_to_tell) return say(for_none);
        return say_count(for_one.one, for_one.many, favoured.margin, {{"name", name_of(players[favoured.player])}});
    };
    const Favoured lucky = most_favoured(review, players.size(), [](const auto& account) { return account.luck; });
    const Favoured skilful = most_favoured(review, players.size(), [](const auto& account) { return -account.cost; });
    const Favoured unlucky = most_favoured(review, players.size(), [](const auto& account) { return -account.luck; });
    const bool is_against = unlucky.margin > lucky.margin;
    return tell(is_against ? unlucky : lucky,
                is_against ? plural("The draws went against {name}, by about {count} point.",
                                    "The draws went against {name}, by about {count} points.")
                           : plural("The draws favoured {name}, by about {count} point.",
                                    "The draws favoured {name}, by about {count} points."),
                sentence("The draws favoured no one player.")) +
           ' ' +
           tell(skilful,
                plural("{name} played best, by about {count} point.", "{name} played best, by about {count} points."),
                sentence("No one player clearly played best."));
}

std::string describe(const ai::Swing& swing, const Game& game, std::span<const Player> players) {
    const Plural text =
        players.size() == 1 ? plural("Tile {tile}: a gain of {count} point.", "Tile {tile}: a gain of {count} points.")
        : swing.takes_lead  ? plural("Tile {tile}: a swing of {count} point to {name}, who takes the lead.",
                                     "Tile {tile}: a swing of {count} points to {name}, who takes the lead.")
                            : plural("Tile {tile}: a swing of {count} point to {name}.",
                                     "Tile {tile}: a swing of {count} points to {name}.");
    return say_count(text, swing.points, {{"tile", swing.tile}, {"name", side_name(game, players, swing.gainer)}});
}

std::string signed_points(float points) {
    const long rounded = std::lround(points);
    return fmt::format("{}{}", rounded > 0 ? "+" : rounded < 0 ? "−" : "", std::abs(rounded));
}

std::string headline(const ai::Review::Slip& slip) {
    const MoveKind kind = slip.played.choice.move.kind;
    Plural text = plural("A choice in the City at tile {tile} cost about {count} point",
                         "A choice in the City at tile {tile} cost about {count} points");
    if (kind == MoveKind::place)
        text = plural("Tile {tile} cost about {count} point", "Tile {tile} cost about {count} points");
    if (kind == MoveKind::dragon)
        text = plural("A step of the dragon at tile {tile} cost about {count} point",
                      "A step of the dragon at tile {tile} cost about {count} points");
    if (kind == MoveKind::score)
        text = plural("The order of scoring at tile {tile} cost about {count} point",
                      "The order of scoring at tile {tile} cost about {count} points");
    return say_count(text, std::lround(slip.cost), {{"tile", slip.tile}});
}

std::string theme_words(const ai::Review::Slip& slip) {
    return slip.theme ? say("Theme: {theme}", {{"theme", name_of(*slip.theme)}}) : "";
}

std::string praise(const Rules& rules, const Player& player, const ai::Review::Account& account) {
    if (rules.solo) return account.decisions == 0 ? say("You made no move.") : say("None of your moves cost much.");
    return say(account.decisions == 0 ? sentence("{name} made no move.") : sentence("No move of {name}’s cost much."),
               {{"name", name_of(player)}});
}

std::string progress_words(std::size_t done, std::size_t total) {
    return total == 0 ? say("The master is looking over the game…")
                      : say("The master has looked over {done} of {total} moves…", {{"done", done}, {"total", total}});
}

std::string practice_note(const std::string& person) {
    return person.empty()
               ? say("The moves to find come back in your practice.")
               : say("The moves to find come back in {name}’s practice.", {{"name", name_of(Player{person})}});
}

std::string review_text(const Game& game, const ai::Review& review) {
    if (review.standings.size() == 1) return say("No turn has been played, so there is nothing to review.");
    std::string text = standings_text(game, review);
    const std::vector<Player> players = reviewed_players(game, game.players());
    if (players.size() > 1)
        text += fmt::format("\n{}\n{}\n", lead_story(review, game, players), verdict(review, players));
    for (std::size_t player = 0; player < players.size(); ++player)
        text += '\n' + account_text(game, players[player], review.accounts[player]);
    return text;
}

}  // namespace bastide::ui
