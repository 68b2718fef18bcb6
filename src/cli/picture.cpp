#include "ui/workbench/picture.hpp"

#include <fmt/core.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "cli/terminal.hpp"
#include "paint/export.hpp"
#include "rules/spelling.hpp"
#include "shell/storage/files.hpp"

namespace bastide::cli {
namespace {

struct PictureRequest {
    std::string file;
    std::string output;
    std::optional<long long> move;
    ui::workbench::PictureOptions options;
};

bool ends_in(const std::string& path, std::string_view extension) {
    return spelling::same(shell::Path(path).extension().string(), extension);
}

void write_picture(PictureRequest request) {
    const Game game = load_game(request.file);
    const auto last = static_cast<long long>(game.now());
    if (request.move && (*request.move < 0 || *request.move > last))
        throw CommandFailed(request.file, fmt::format("--move must be from 0 to {} for this record", last));
    auto fonts = paint::Fonts::load();
    if (!fonts) throw CommandFailed(fonts.error());

    const State& state = game.state(request.move.value_or(last));
    request.options.title = game.record().title;
    const auto bytes =
        ends_in(request.output, ".pdf")
            ? paint::to_pdf(ui::workbench::printed_pages_of(*fonts, state, game.players(), request.options), *fonts)
            : paint::to_png(ui::workbench::picture_of(*fonts, state, game.players(), request.options), *fonts);
    if (!bytes) throw CommandFailed(request.output, bytes.error().message);
    if (const auto failure = shell::replace_file(request.output, *bytes)) throw CommandFailed(request.output, *failure);
}

}  // namespace

void add_picture(CLI::App& program) {
    const auto request = std::make_shared<PictureRequest>();
    CLI::App& command = *program.add_subcommand("picture", "Draw a game or a position as a PNG or a PDF");
    command.add_option("FILE", request->file, "The record")->required()->type_name("");
    command.add_option("-o,--output", request->output, "The picture to write: a .png, or a .pdf for printing")
        ->required()
        ->type_name("FILE")
        ->check([](const std::string& path) {
            return ends_in(path, ".png") || ends_in(path, ".pdf") ? "" : "the name must end in .png or .pdf";
        });
    command.add_option("--move", request->move, "Show the table after this many moves, and not the last")
        ->type_name("N");
    command.add_flag("--fields", request->options.fields, "Shade the farmers' fields by their leaders");
    command.add_flag("--explain", request->options.explained, "Add what the final scoring would pay, and why");
    command.callback([request] { write_picture(*request); });
}

}  // namespace bastide::cli
