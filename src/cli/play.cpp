#include "shell/desktop/play.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <memory>
#include <random>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/game_flags.hpp"
#include "cli/terminal.hpp"
#include "shell/desktop/system.hpp"
#include "ui/app/solo.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/learn/lesson.hpp"
#include "ui/words/import_words.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::cli {
namespace {

struct PlayOptions {
    std::optional<std::string> file;
    std::optional<std::string> players;
    std::optional<std::string> save;
    std::optional<std::uint32_t> seed;
    Rules rules;
    Terms terms;
    bool from_desktop = false;

    bool starts_game() const { return players || rules.solo; }
};

Game start_game(const PlayOptions& options, std::uint32_t random_seed) {
    Record record{.rules = options.rules, .seed = options.seed.value_or(random_seed), .terms = options.terms};
    if (options.rules.solo) return *Game::open(ui::solo_record(record.seed, record.rules));
    for (std::string& name : comma_list(*options.players))
        record.players.push_back({std::move(name), all_colours[record.players.size() % all_colours.size()]});
    auto game = Game::open(std::move(record));
    if (game) return std::move(*game);
    const Fault fault = game.error().fault;
    const char* flag = fault == Fault::bad_teams             ? "--teams"
                       : fault == Fault::clock_without_match ? "--clock"
                                                             : "--players";
    throw CLI::ValidationError(flag, ui::describe(game.error()));
}

/// A lesson or an assignment is left to the window. So is another program's game, and one with a bad move, to open up
/// to that move.
void open_file(const ui::FileText& file, const std::optional<std::string>& save, ui::Launch& launch) {
    if ((shell::is_backup(file) || is_progress(file.name, file.text)) && !save) {
        launch.file = file;
        return;
    }
    if (ui::is_assignment(file)) {
        if (save) throw CommandFailed(file.name, ui::say("this is an assignment, and --save keeps only games"));
        if (const auto read = ui::read_assignment(file.text); !read) throw CommandFailed(file.name, read.error());
        launch.file = file;
        return;
    }
    if (ui::is_lesson(file)) {
        if (save) throw CommandFailed(file.name, ui::say("this is a lesson, and --save keeps only games"));
        if (const auto lesson = ui::read_lesson(file.text); !lesson) throw CommandFailed(file.name, lesson.error());
        launch.file = file;
        return;
    }
    auto opened = foreign::read_any_game(file.text);
    if (opened && (save || opened->origin == foreign::Origin::bastide)) {
        if (opened->origin != foreign::Origin::bastide && is_same_file(file.name, *save))
            throw CommandFailed(*save, original_is_kept());
        launch.game = std::move(opened->game);
        return;
    }
    if (!opened) {
        if (save || !opened.error().error.before) throw CommandFailed(file.name, ui::describe(opened.error()));
        complain(file.name + ": " + ui::describe(opened.error()));
    }
    launch.file = file;
}

/// What the target of --save holds, which may only be nothing or the record that was opened from it.
std::string text_to_replace(const std::string& target, const std::optional<ui::FileText>& opened) {
    std::error_code ignored;
    if (!std::filesystem::exists(shell::path_of(target), ignored)) return {};
    if (opened && is_same_file(target, opened->name)) return opened->text;
    if (load_file(target).text.empty()) return {};
    throw CommandFailed(target, ui::say("This file already exists, and Bastide never overwrites one game with another. "
                                        "Choose another name, or go on with this one: bastide FILE --save FILE"));
}

void open_window(const PlayOptions& options) {
    if (options.save && !options.file && !options.starts_game())
        throw CLI::ValidationError("--save", ui::say("it needs a game: give a FILE to open, --players or --solo"));
    if (options.save && options.save->empty())
        throw CLI::ValidationError("--save", ui::say("the file's name is empty"));

    std::random_device dice;
    ui::Launch launch{.entropy = std::uniform_int_distribution<std::uint64_t>()(dice)};
    std::optional<ui::FileText> opened;
    if (options.file && options.from_desktop) {
        // Nobody sees a terminal, so the window tells of any fault.
        launch.file = shell::read_any_file(shell::path_of(*options.file));
    } else if (options.file) {
        opened = load_file(*options.file);
        open_file(*opened, options.save, launch);
    }
    if (options.starts_game()) launch.game = start_game(options, dice());
    const std::string replaced = options.save ? text_to_replace(*options.save, opened) : "";

    shell::Storage storage(shell::data_folder());
    if (options.save) launch.key = storage.library().adopt(shell::path_of(*options.save), replaced);
    launch.preferences = storage.preferences().read();
    if (const auto fault = storage.preferences().fault()) complain(ui::using_default_settings(*fault));
    if (const auto failure = shell::play(storage, std::move(launch))) throw CommandFailed(*failure);
}

/// Gives the flags that say how the game is played.
std::vector<CLI::Option*> add_new_game_flags(CLI::App& program, PlayOptions& options, CLI::Option* file) {
    const std::string group = ui::say("New game");
    CLI::Option* players = add_text_flag(
        program, {"--players", "NAME,NAME", ui::say("Start a game for these, in playing order")}, options.players);
    players->excludes(file)->group(group);
    CLI::Option* solo =
        program.add_flag("--solo", options.rules.solo, ui::say("Start a solo game, in which you play three colours"));
    solo->excludes(file)->excludes(players)->group(group);

    std::vector<CLI::Option*> flags{add_seed_flag(program, options.seed)};
    std::ranges::copy(add_rule_flags(program, options.rules), std::back_inserter(flags));
    for (CLI::Option* flag : add_terms_flags(program, options.terms)) flags.push_back(flag->excludes(solo));
    for (CLI::Option* flag : flags) flag->group(group);
    solo->excludes("--with");
    return flags;
}

void refuse_without_new_game(const std::vector<CLI::Option*>& flags) {
    for (const CLI::Option* flag : flags)
        if (flag->count() > 0)
            throw CLI::ValidationError(flag->get_name(), ui::say("it is for a new game: give --players or --solo"));
}

/// Otherwise `bastide --edition 1 replay FILE` would quietly ignore its flag.
void refuse_window_flags(const CLI::App& program) {
    for (const CLI::Option* option : program.get_options())
        if (option->count() > 0)
            throw CLI::ValidationError(option->get_name(),
                                       ui::say("it is for the window, and can't go with a subcommand"));
}

}  // namespace

void add_play(CLI::App& program) {
    const auto options = std::make_shared<PlayOptions>();
    CLI::Option* file =
        add_text_flag(program, {"FILE", "", ui::say("A saved game, a lesson or an assignment to open")}, options->file);
    CLI::Option* save = add_text_flag(
        program, {"--save", "FILE", ui::say("Save here after every move, and not in your data folder")}, options->save);
    program
        .add_flag("--desktop", options->from_desktop,
                  ui::say("If FILE can't be opened, say why in the window, and not on the terminal"))
        ->excludes(save);
    const std::vector<CLI::Option*> game_flags = add_new_game_flags(program, *options, file);

    program.parse_complete_callback([&program] {
        if (!program.get_subcommands().empty()) refuse_window_flags(program);
    });
    program.final_callback([options, game_flags, &program] {
        if (!program.get_subcommands().empty()) return;
        if (!options->starts_game()) refuse_without_new_game(game_flags);
        open_window(*options);
    });
}

}  // namespace bastide::cli
