#include "ai/match.hpp"

#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "bastide/game.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "cli/thinking.hpp"
#include "rules/spelling.hpp"
#include "shell/storage/files.hpp"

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
    for (const std::string& word : comma_list(list)) {
        const auto contender = spelling::read<ai::Contender>(ai::contender_names, word);
        if (!contender)
            throw CLI::ValidationError(
                "--players", fmt::format(R"("{}" is not one of {})", word, fmt::join(ai::contender_names, ", ")));
        contenders.push_back(*contender);
    }
    return contenders;
}

// A file that is there already is left alone, and the game gets another name.
void save_match_game(const MatchOptions& options, std::size_t number, Record record) {
    const std::string stem = fmt::format("game-{:0{}}", number, std::to_string(options.games).size());
    const shell::Path path = shell::free_name(*options.folder, stem, ".bastide");
    if (const auto failure = shell::replace_file(path, write_game(*Game::open(std::move(record)))))
        throw CommandFailed(path.string(), *failure);
}

void play_match(const MatchOptions& options, ai::Match& match) {
    std::error_code error;
    if (options.folder) std::filesystem::create_directories(*options.folder, error);
    if (error) throw CommandFailed(*options.folder, error.message());

    ProgressLine progress;
    Record record;
    while (match.games() < options.games) {
        progress.show("games", match.games(), options.games);
        match.play_game(options.folder ? &record : nullptr);
        if (options.folder) save_match_game(options, match.games(), record);
    }
}

std::string match_json(const ai::Match& match) {
    std::vector<double> wins;
    std::vector<double> means;
    for (const ai::Match::Standing& standing : match.standings()) {
        wins.push_back(standing.wins);
        means.push_back(standing.score.mean());
    }
    return nlohmann::ordered_json{{"games", match.games()}, {"wins", wins}, {"mean_scores", means}}.dump();
}

std::string match_table(const MatchOptions& options, const ai::Match& match) {
    std::string table =
        fmt::format("{} {}, with 95% confidence intervals\n{:<12}{:>10}{:>9}{:<18}{:>11}\n", match.games(),
                    match.games() == 1 ? "game" : "games", "", "wins", "share", "", "mean score");
    for (std::size_t at = 0; at < options.contenders.size(); ++at) {
        const ai::Match::Standing& standing = match.standings()[at];
        const ai::Interval share = ai::share_interval(standing.wins, match.games());
        const std::optional<double> margin = standing.score.margin();
        table += fmt::format("{:<12}{:>10.1f}{:>8.1f}%{:<18}{:>11.2f}{}\n",
                             ai::contender_names[index(options.contenders[at])], standing.wins,
                             100 * standing.wins / static_cast<double>(match.games()),
                             fmt::format(" ({:.1f} to {:.1f})", 100 * share.low, 100 * share.high),
                             standing.score.mean(), margin ? fmt::format(" ± {:.2f}", *margin) : "");
    }
    return table;
}

void run_match(MatchOptions options) {
    if (options.contenders.size() < 2 || options.contenders.size() > options.rules.most_players())
        throw CLI::ValidationError("--players", "name two to five players, or six with inns-cathedrals");
    options.thinking.seed = options.seed.value_or(0);
    const auto match = std::make_unique<ai::Match>(options.rules, options.contenders, options.thinking);
    play_match(options, *match);
    print(options.json ? match_json(*match) : match_table(options, *match));
}

}  // namespace

void add_match(CLI::App& program) {
    const auto options = std::make_shared<MatchOptions>();
    CLI::App& command = *program.add_subcommand("match", "Play games between computer players, with no window");
    command
        .add_option_function<std::string>(
            "--players", [options](const std::string& list) { options->contenders = read_contenders(list); },
            fmt::format("Who plays:\n{}", fmt::join(ai::contender_names, ", ")))
        ->required()
        ->type_name("NAME,NAME");
    command
        .add_option_function<std::string>(
            "--games",
            [options](const std::string& text) { options->games = whole_number("--games", text, 1, 1'000'000'000); },
            "How many games in all (100)")
        ->type_name("N");
    add_seed_flag(command, options->seed);
    add_thinking_flags(command, options->thinking);
    add_rule_flags(command, options->rules);
    command.add_option("--save", options->folder, "Write each game as a record in this folder")->type_name("DIR");
    command.add_flag("--json", options->json, "Print the games, wins and mean scores as JSON");
    command.callback([options] { run_match(*options); });
}

}  // namespace bastide::cli
