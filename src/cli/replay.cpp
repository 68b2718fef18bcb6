#include <memory>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "cli/terminal.hpp"
#include "record/transcript.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::cli {

void add_replay(CLI::App& program) {
    struct Options {
        std::string file;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *program.add_subcommand("replay", "Print the scoring of a recorded game");
    command.add_option("FILE", options->file, "The record")->required()->type_name("");
    command.add_flag("--json", options->json, "Print each move's player, choices and scores as JSON");
    command.callback([options] {
        const Game game = load_game(options->file);
        print(options->json ? transcript_json(game) : ui::narrate(game));
    });
}

}  // namespace bastide::cli
