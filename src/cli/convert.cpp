#include <memory>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "shell/storage/backup.hpp"
#include "ui/words/import_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

struct ConvertOptions {
    std::string file;
    std::string output;
    bool partial = false;
};

Game game_to_convert(const ConvertOptions& options) {
    if (!options.partial) return load_game(options.file);
    auto opened = foreign::read_any_game(load_file(options.file).text);
    if (opened) return std::move(opened->game);
    const foreign::Trouble& trouble = opened.error();
    if (!trouble.error.before) throw CommandFailed(options.file, ui::describe(trouble));
    complain(CommandFailed(options.file, ui::describe(trouble)));
    return *Game::open(*trouble.error.before);
}

// Two names given the wrong way round must not cost an original either.
bool holds_foreign_game(const std::string& path) {
    const auto opened = foreign::read_any_game(shell::read_any_file(shell::path_of(path)).text);
    return (opened ? opened->origin : opened.error().origin) != foreign::Origin::bastide;
}

void run_convert(const ConvertOptions& options) {
    if (options.output.empty()) throw CLI::ValidationError("--output", ui::say("the file's name is empty"));
    if (is_same_file(options.file, options.output) || holds_foreign_game(options.output))
        throw CommandFailed(options.output, original_is_kept());
    save_file(shell::path_of(options.output), write_game(game_to_convert(options)));
}

}  // namespace

void add_convert(CLI::App& program) {
    const auto options = std::make_shared<ConvertOptions>();
    CLI::App& command = *program.add_subcommand(
        "convert", ui::say("Write a game from JCloisterZone or Board Game Arena as a Bastide record"));
    command.add_option("FILE", options->file, ui::say("A .jcz save, a log, or a saved page that holds one"))
        ->required()
        ->type_name("");
    command.add_option("-o,--output", options->output, ui::say("The record to write"))->required()->type_name("FILE");
    command.add_flag("--partial", options->partial, ui::say("If a move is refused, write the game up to that move"));
    command.callback([options] { run_convert(*options); });
}

}  // namespace bastide::cli
