#include "ai/match.hpp"

#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "ai/sequential_test.hpp"
#include "bastide/game.hpp"
#include "cli/commands.hpp"
#include "cli/entrants.hpp"
#include "cli/files.hpp"
#include "cli/game_flags.hpp"
#include "cli/progress_line.hpp"
#include "cli/terminal.hpp"
#include "rules/one_for_each.hpp"
#include "rules/setup.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

using Verdict = ai::SequentialTest::Verdict;

constexpr std::uint32_t usual_games = 100;
constexpr std::uint32_t most_test_games = 100'000;

struct MatchOptions {
    std::vector<ai::Entrant> entrants;
    std::list<ai::Weights> weights;
    std::optional<std::uint32_t> games;
    std::optional<ai::SequentialTest> test;
    std::optional<std::uint32_t> seed;
    Rules rules;
    ai::Budget thinking{.time = std::chrono::milliseconds(100), .clock = ai::Clock::processor};
    std::optional<std::string> folder;
    bool json = false;
};

ai::SequentialTest read_test(const std::string& list) {
    constexpr float most_elo = 1000;
    std::vector<float> bounds;
    for (const std::string& word : comma_list(list))
        bounds.push_back(decimal_number("--sprt", word, -most_elo, most_elo));
    if (bounds.size() != 2 || bounds[0] >= bounds[1])
        throw CLI::ValidationError("--sprt", ui::say("give two numbers, the lower first"));
    return {bounds[0], bounds[1]};
}

void play_match(MatchOptions& options, ai::Match& match) {
    const std::uint32_t games = options.games.value_or(options.test ? most_test_games : usual_games);
    const std::size_t digits = std::to_string(games).size();
    ProgressLine progress;
    Record record;
    double earlier_wins = 0;
    for (std::uint32_t done = 0; done < games; ++done) {
        progress.show([&] { return ui::say("Games played: {done} of {total}", {{"done", done}, {"total", games}}); });
        match.play_game(options.folder ? &record : nullptr);
        if (options.folder)
            save_new_game(shell::path_of(*options.folder), fmt::format("game-{:0{}}", done + 1, digits),
                          *Game::open(record));
        if (!options.test || match.games() % 2 != 0) continue;
        const double wins = match.results()[0].wins;
        options.test->add_pair(wins - std::exchange(earlier_wins, wins));
        if (options.test->verdict() != Verdict::undecided) break;
    }
}

std::string match_json(const MatchOptions& options, const ai::Match& match) {
    std::vector<double> wins;
    std::vector<double> means;
    for (const ai::Match::Results& results : std::span(match.results()).first(options.entrants.size())) {
        wins.push_back(results.wins);
        means.push_back(results.score.mean());
    }
    nlohmann::ordered_json json{{"games", match.games()}, {"wins", wins}, {"mean_scores", means}};
    if (options.test) {
        constexpr auto verdicts = one_for_each<Verdict>({"undecided", "passed", "failed"});
        json["sprt"] = {{"verdict", verdicts[index(options.test->verdict())]},
                        {"llr", options.test->log_likelihood_ratio()},
                        {"pairs", options.test->pairs()}};
    }
    return json.dump();
}

void print_verdict(const ai::SequentialTest& test) {
    print(test.verdict() == Verdict::passed   ? ui::say("The first player has passed the test.")
          : test.verdict() == Verdict::failed ? ui::say("The first player has failed the test.")
                                              : ui::say("The test needs more games."));
    print(ui::say(
        "Log-likelihood ratio: {ratio}, with bounds of ±{bound}",
        {{"ratio", rounded(test.log_likelihood_ratio(), 2)}, {"bound", rounded(ai::SequentialTest::bound, 2)}}));
}

std::string mean_of(const ai::Average& average) {
    const std::optional<double> margin = average.margin();
    return rounded(average.mean(), 2) + (margin ? " ± " + rounded(*margin, 2) : "");
}

Row results_row(const ai::Entrant& entrant, const ai::Match::Results& results, std::size_t games) {
    const ai::Interval share = ai::share_interval(results.wins, games);
    return {
        std::string(ai::contender_names[index(entrant.contender)]) + entrant.changes, rounded(results.wins, 1),
        ui::say("{share}% ({low} to {high})", {{"share", rounded(100 * results.wins / static_cast<double>(games), 1)},
                                               {"low", rounded(100 * share.low, 1)},
                                               {"high", rounded(100 * share.high, 1)}}),
        mean_of(results.score)};
}

void print_standings(const MatchOptions& options, const ai::Match& match) {
    print(ui::say_count("{count} game, with 95% confidence intervals", "{count} games, with 95% confidence intervals",
                        match.games()));
    std::vector<Row> rows{{"", ui::say("wins"), ui::say("share of wins"), ui::say("mean score")}};
    for (std::size_t at = 0; at < options.entrants.size(); ++at)
        rows.push_back(results_row(options.entrants[at], match.results()[at], match.games()));
    print_table(rows);
    if (options.test) print_verdict(*options.test);
}

// One contender plays all the seats, and has no one to beat.
void run_solo(MatchOptions options) {
    if (options.entrants.size() != 1 || !options.rules.expansions.empty())
        throw CLI::ValidationError("--solo", ui::say("name one player, and no expansion"));
    options.thinking.seed = options.seed.value_or(0);
    const auto match = std::make_unique<ai::Match>(as_played(options.rules),
                                                   std::vector(solo_seats, options.entrants[0]), options.thinking);
    play_match(options, *match);
    if (options.json) return print(match_json(options, *match));
    print(ui::say_count("{count} game, with a mean result of {mean}", "{count} games, with a mean result of {mean}",
                        match->games(), {{"mean", mean_of(match->results()[0].score)}}));
}

void run_match(MatchOptions options) {
    if (options.test && (options.entrants.size() != 2 || options.entrants[0] == options.entrants[1]))
        throw CLI::ValidationError("--sprt", ui::say("name two different players"));
    if (options.rules.solo) return run_solo(options);
    if (options.entrants.size() < 2 || options.entrants.size() > options.rules.most_players())
        throw CLI::ValidationError("--players", ui::say("name two to five players, or six with inns-cathedrals"));
    options.thinking.seed = options.seed.value_or(0);
    const auto match = std::make_unique<ai::Match>(options.rules, options.entrants, options.thinking);
    play_match(options, *match);
    if (options.json) return print(match_json(options, *match));
    print_standings(options, *match);
}

}  // namespace

void add_match(CLI::App& program) {
    const auto options = std::make_shared<MatchOptions>();
    CLI::App& command =
        *program.add_subcommand("match", ui::say("Play games between computer players, with no window"));
    const std::span<const std::string_view> names = ai::contender_names;
    const std::string players = ui::say("The players, from among these:") + '\n' +
                                with_commas(names.first(names.size() / 2)) + ",\n" +
                                with_commas(names.subspan(names.size() / 2));
    add_flag_with_value(command, {"--players", "NAME,NAME", players}, [options](const std::string& list) {
        options->entrants = read_entrants(list, options->weights);
    })->required();
    add_number_flag(command, {"--games", "N", ui::say("How many games in all ({usual})", {{"usual", usual_games}})},
                    {1, 1'000'000'000}, [options](std::uint32_t games) { options->games = games; });
    add_flag_with_value(
        command,
        {"--sprt", "LOW,HIGH", ui::say("Stop once it is clear which of these is the first player’s lead in Elo")},
        [options](const std::string& list) { options->test = read_test(list); });
    add_seed_flag(command, options->seed);
    add_thinking_flags(command, options->thinking);
    add_rule_flags(command, options->rules);
    command.add_flag("--solo", options->rules.solo,
                     ui::say("Play the solo game, with one player for all three colours"));
    command.add_option("--save", options->folder, ui::say("Write each game as a record in this folder"))
        ->type_name("DIR");
    command.add_flag("--json", options->json, ui::say("Print the games, wins and mean scores as JSON"));
    command.callback([options] { run_match(*options); });
}

}  // namespace bastide::cli
