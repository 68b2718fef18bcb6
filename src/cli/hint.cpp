#include "ai/advice/hint.hpp"

#include <ctime>
#include <memory>
#include <nlohmann/json.hpp>

#include "ai/opponent.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/game_flags.hpp"
#include "cli/terminal.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

struct HintOptions {
    std::string file;
    ai::Budget thinking{.time = std::chrono::milliseconds(1000)};
    bool json = false;
};

// A caller times the whole command, so starting up comes out of the time to think, up to half of it.
ai::Budget less_start_up(ai::Budget budget) {
    const std::chrono::milliseconds spent(std::clock() / (CLOCKS_PER_SEC / 1000));
    *budget.time -= std::min(spent, *budget.time / 2);
    return budget;
}

void run_hint(const HintOptions& options) {
    const Game game = load_game(options.file);
    if (game.step() == Step::over)
        throw CommandFailed(options.file, ui::say("the game is over, so there is no move to suggest"));
    if (game.awaits_tile()) throw CommandFailed(options.file, ui::say("nobody has said yet which tile was drawn"));
    const DesignId drawn = game.tile_in_hand().value_or(DesignId{});
    const ai::Budget budget = less_start_up(options.thinking);
    if (!options.json) return print(ui::hints_text(game, ai::find_hints(game.state(), drawn, budget)));

    std::vector<std::string> moves;
    for (Move move : ai::choose(Level::master, game.state(), drawn, budget).moves()) moves.push_back(write_move(move));
    print(nlohmann::ordered_json{{"moves", moves}}.dump());
}

}  // namespace

void add_hint(CLI::App& program) {
    const auto options = std::make_shared<HintOptions>();
    CLI::App& command = *program.add_subcommand("hint", ui::say("Suggest the next move of a recorded game"));
    add_record_argument(command, options->file);
    add_thinking_flags(command, options->thinking);
    command.add_flag("--json", options->json, ui::say("Print only the best moves, as JSON"));
    command.callback([options] { run_hint(*options); });
}

}  // namespace bastide::cli
