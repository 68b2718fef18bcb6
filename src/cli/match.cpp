#include "ai/match.hpp"

#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "bastide/game.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/game_flags.hpp"
#include "cli/progress_line.hpp"
#include "cli/terminal.hpp"
#include "rules/setup.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

struct MatchOptions {
    std::vector<ai::Contender> contenders;
    std::uint32_t games = 100;
    std::optional<std::uint32_t> seed;
    Rules rules;
    ai::Budget thinking{.time = std::chrono::milliseconds(100), .clock = ai::Clock::processor};
    std::optional<std::string> folder;
    bool json = false;
};

std::vector<ai::Contender> read_contenders(const std::string& list) {
    std::vector<ai::Contender> contenders;
    for (const std::string& word : comma_list(list))
        contenders.push_back(static_cast<ai::Contender>(one_of(ai::contender_names, "--players", word)));
    return contenders;
}

void play_match(const MatchOptions& options, ai::Match& match) {
    const std::size_t digits = std::to_string(options.games).size();
    ProgressLine progress;
    Record record;
    for (std::uint32_t done = 0; done < options.games; ++done) {
        progress.show([&] {
            return ui::say("Games played: {done} of {total}", {{"done", done}, {"total", options.games}});
        });
        match.play_game(options.folder ? &record : nullptr);
        if (options.folder)
            save_new_game(shell::path_of(*options.folder), fmt::format("game-{:0{}}", done + 1, digits),
                          *Game::open(record));
    }
}

std::string match_json(const ai::Match& match, std::size_t contenders) {
    std::vector<double> wins;
    std::vector<double> means;
    for (const ai::Match::Results& results : std::span(match.results()).first(contenders)) {
        wins.push_back(results.wins);
        means.push_back(results.score.mean());
    }
    return nlohmann::ordered_json{{"games", match.games()}, {"wins", wins}, {"mean_scores", means}}.dump();
}

std::string mean_of(const ai::Average& average) {
    const std::optional<double> margin = average.margin();
    return rounded(average.mean(), 2) + (margin ? " ± " + rounded(*margin, 2) : "");
}

Row results_row(ai::Contender contender, const ai::Match::Results& results, std::size_t games) {
    const ai::Interval share = ai::share_interval(results.wins, games);
    return {
        std::string(ai::contender_names[index(contender)]), rounded(results.wins, 1),
        ui::say("{share}% ({low} to {high})", {{"share", rounded(100 * results.wins / static_cast<double>(games), 1)},
                                               {"low", rounded(100 * share.low, 1)},
                                               {"high", rounded(100 * share.high, 1)}}),
        mean_of(results.score)};
}

void print_standings(const MatchOptions& options, const ai::Match& match) {
    print(ui::say_count("{count} game, with 95% confidence intervals", "{count} games, with 95% confidence intervals",
                        options.games));
    std::vector<Row> rows{{"", ui::say("wins"), ui::say("share of wins"), ui::say("mean score")}};
    for (std::size_t at = 0; at < options.contenders.size(); ++at)
        rows.push_back(results_row(options.contenders[at], match.results()[at], match.games()));
    print_table(rows);
}

// One contender plays all the seats, and has no one to beat.
void run_solo(MatchOptions options) {
    if (options.contenders.size() != 1 || !options.rules.expansions.empty())
        throw CLI::ValidationError("--solo", ui::say("name one player, and no expansion"));
    options.thinking.seed = options.seed.value_or(0);
    const auto match = std::make_unique<ai::Match>(as_played(options.rules),
                                                   std::vector(solo_seats, options.contenders[0]), options.thinking);
    play_match(options, *match);
    if (options.json) return print(match_json(*match, 1));
    print(ui::say_count("{count} game, with a mean result of {mean}", "{count} games, with a mean result of {mean}",
                        options.games, {{"mean", mean_of(match->results()[0].score)}}));
}

void run_match(MatchOptions options) {
    if (options.rules.solo) return run_solo(options);
    if (options.contenders.size() < 2 || options.contenders.size() > options.rules.most_players())
        throw CLI::ValidationError("--players", ui::say("name two to five players, or six with inns-cathedrals"));
    options.thinking.seed = options.seed.value_or(0);
    const auto match = std::make_unique<ai::Match>(options.rules, options.contenders, options.thinking);
    play_match(options, *match);
    if (options.json) return print(match_json(*match, options.contenders.size()));
    print_standings(options, *match);
}

}  // namespace

void add_match(CLI::App& program) {
    const auto options = std::make_shared<MatchOptions>();
    CLI::App& command =
        *program.add_subcommand("match", ui::say("Play games between computer players, with no window"));
    const std::string players = ui::say("The players, from among these:") + '\n' + with_commas(ai::contender_names);
    add_flag_with_value(command, {"--players", "NAME,NAME", players}, [options](const std::string& list) {
        options->contenders = read_contenders(list);
    })->required();
    add_number_flag(command, {"--games", "N", ui::say("How many games in all ({usual})", {{"usual", options->games}})},
                    {1, 1'000'000'000}, [options](std::uint32_t games) { options->games = games; });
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
