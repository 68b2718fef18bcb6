#include "shell/play.hpp"

#include <filesystem>
#include <memory>
#include <random>

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/records.hpp"
#include "cli/terminal.hpp"
#include "shell/storage/folders.hpp"
#include "ui/learn/lesson.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::cli {
namespace {

struct PlayOptions {
    std::optional<std::string> file;
    std::optional<std::string> players;
    std::optional<std::string> save;
    std::optional<std::uint32_t> seed;
    Rules rules;
};

Game start_game(const PlayOptions& options, std::uint32_t random_seed) {
    Record record{.rules = options.rules, .seed = options.seed.value_or(random_seed)};
    for (std::string& name : comma_list(*options.players))
        record.players.push_back({std::move(name), all_colours[record.players.size() % all_colours.size()]});
    auto game = Game::open(std::move(record));
    if (!game) throw CLI::ValidationError("--players", ui::describe(game.error()));
    return std::move(*game);
}

/// A lesson is left to the window, and so is a record with a bad move, which it can open up to that move.
void open_file(const ui::FileText& file, bool saving, ui::Launch& launch) {
    if (ui::is_lesson(file)) {
        if (saving) throw CommandFailed(file.name, "this is a lesson, and --save keeps only games");
        if (const auto lesson = ui::read_lesson(file.text); !lesson) throw CommandFailed(file.name, lesson.error());
        launch.file = file;
        return;
    }
    auto game = read_game(file.text);
    if (game) {
        launch.game = std::move(*game);
        return;
    }
    const RecordError& error = game.error();
    const CommandFailed failed(file.name, ui::describe(error));
    if (saving || !error.before) throw CommandFailed(failed);
    complain(failed.what());
    launch.file = file;
}

/// What the target of --save holds, which may only be nothing or the record that was opened from it.
std::string text_to_replace(const std::string& target, const std::optional<ui::FileText>& opened) {
    std::error_code ignored;
    if (!std::filesystem::exists(target, ignored)) return {};
    if (opened && std::filesystem::equivalent(target, opened->name, ignored)) return opened->text;
    if (load_file(target).text.empty()) return {};
    throw CommandFailed(target,
                        "This file already exists, and Bastide never overwrites one game with another. "
                        "Choose another name, or go on with this one: bastide FILE --save FILE");
}

void open_window(const PlayOptions& options) {
    if (options.save && !options.file && !options.players)
        throw CLI::ValidationError("--save", "it needs a game: give a FILE to open, or --players");
    if (options.save && options.save->empty()) throw CLI::ValidationError("--save", "the file's name is empty");

    std::random_device dice;
    ui::Launch launch{.entropy = std::uniform_int_distribution<std::uint64_t>()(dice)};
    const auto opened = options.file ? std::optional(load_file(*options.file)) : std::nullopt;
    if (opened) open_file(*opened, options.save.has_value(), launch);
    if (options.players) launch.game = start_game(options, dice());
    const std::string replaced = options.save ? text_to_replace(*options.save, opened) : "";

    shell::Storage storage(shell::data_folder(), shell::documents_folder());
    if (options.save) launch.key = storage.library().adopt(*options.save, replaced);
    launch.preferences = storage.preferences().read();
    if (const auto fault = storage.preferences().fault()) complain("Using the default settings. " + *fault);
    if (const auto failure = shell::play(storage, std::move(launch))) throw CommandFailed(*failure);
}

CLI::Option* add_text(CLI::App& program, const char* name, std::optional<std::string>& text, const char* help) {
    return program.add_option_function<std::string>(
        name, [&text](const std::string& given) { text = given; }, help);
}

}  // namespace

void add_play(CLI::App& program) {
    const auto options = std::make_shared<PlayOptions>();
    CLI::Option* file = add_text(program, "FILE", options->file, "A saved game to open")->type_name("");
    add_text(program, "--save", options->save, "Save here after every move, and not in your data folder")
        ->type_name("FILE");
    CLI::Option* players = add_text(program, "--players", options->players, "Start a game for these, in playing order");
    players->type_name("NAME,NAME")->excludes(file)->group("New game");
    add_seed_flag(program, options->seed)->needs(players)->group("New game");
    for (CLI::Option* flag : add_rule_flags(program, options->rules)) flag->needs(players)->group("New game");

    program.parse_complete_callback([&program] {
        // Otherwise `bastide --edition 1 replay FILE` would quietly ignore its flag.
        if (program.get_subcommands().empty()) return;
        for (const CLI::Option* option : program.get_options())
            if (option->count() > 0)
                throw CLI::ValidationError(option->get_name(), "it is for the window, and can't go with a subcommand");
    });
    program.final_callback([options, &program] {
        if (program.get_subcommands().empty()) open_window(*options);
    });
}

}  // namespace bastide::cli
