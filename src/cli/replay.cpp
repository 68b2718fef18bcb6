#include <memory>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "record/transcript.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {

void add_replay(CLI::App& program) {
    struct Options {
        std::string file;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *program.add_subcommand("replay", ui::say("Print the scoring of a recorded game"));
    add_record_argument(command, options->file);
    command.add_flag("--json", options->json, ui::say("Print each move's player, choices and scores as JSON"));
    command.callback([options] {
        const Game game = load_game(options->file);
        print(options->json ? transcript_json(game) : ui::narrate(ui::credited(game)));
    });
}

}  // namespace bastide::cli
