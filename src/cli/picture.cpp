#include "ui/workbench/picture.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "paint/export.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::cli {
namespace {

struct PictureOptions {
    std::string file;
    std::string output;
    std::optional<long long> move;
    ui::workbench::PictureOptions look;
};

bool ends_in(const std::string& path, std::string_view extension) {
    return spelling::same(shell::name_of(shell::path_of(path).extension()), extension);
}

void run_picture(PictureOptions options) {
    const bool printed = ends_in(options.output, ".pdf");
    if (!printed && !ends_in(options.output, ".png"))
        throw CLI::ValidationError("--output", ui::say("the name must end in .png or .pdf"));
    if (is_same_file(options.file, options.output)) throw CommandFailed(options.output, original_is_kept());
    const Game game = ui::workbench::translated_if_shipped(load_game(options.file));
    const long long last = std::ssize(game.record().moves);
    const long long moment = options.move.value_or(last);
    if (moment < 0 || moment > last)
        throw CommandFailed(options.file, ui::say("--move must be from 0 to {last} for this record", {{"last", last}}));
    auto fonts = paint::Fonts::load();
    if (!fonts) throw CommandFailed(fonts.error());

    const State& state = game.state(moment);
    const std::vector<Player> players = ui::credited_players(game.up_to(moment));
    options.look.title = game.record().title;
    const auto bytes =
        printed ? paint::to_pdf(ui::workbench::printed_pages_of(*fonts, state, players, options.look), *fonts)
                : paint::to_png(ui::workbench::picture_of(*fonts, state, players, options.look), *fonts);
    if (!bytes) throw CommandFailed(options.output, bytes.error().message);
    save_file(shell::path_of(options.output), *bytes);
}

}  // namespace

void add_picture(CLI::App& program) {
    const auto options = std::make_shared<PictureOptions>();
    CLI::App& command = *program.add_subcommand("picture", ui::say("Draw a game or a position as a PNG or a PDF"));
    add_record_argument(command, options->file);
    command.add_option("-o,--output", options->output, ui::say("The picture to write: a .png, or a .pdf for printing"))
        ->required()
        ->type_name("FILE");
    // Its bounds come with the record.
    add_flag_with_value(
        command, {"--move", "N", ui::say("Show the table after this many moves, and not the last")},
        [options](const std::string& text) {
            options->move = read_integer<long long>(trimmed(text));
            if (!options->move)
                throw CLI::ValidationError("--move", ui::say("\"{text}\" is not a whole number", {{"text", text}}));
        });
    command.add_flag("--fields", options->look.fields, ui::say("Shade the farmers' fields by their leaders"));
    command.add_flag("--explain", options->look.explained, ui::say("Add what the final scoring would pay, and why"));
    command.add_flag("--print", options->look.black_and_white,
                     ui::say("Draw in black and white for a photocopier, with a key"));
    command.callback([options] { run_picture(*options); });
}

}  // namespace bastide::cli
