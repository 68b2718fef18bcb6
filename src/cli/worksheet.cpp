#include "ui/worksheet/worksheet.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "paint/export.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "shell/locale.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/positions.hpp"
#include "ui/worksheet/sources.hpp"

namespace bastide::cli {
namespace {

struct WorksheetOptions {
    std::vector<std::string> files;
    std::string output;
    std::optional<std::string> answers;
    ui::SheetOptions look{.paper = ui::paper_usual_in(shell::paper_locale())};
};

struct PrintedFile {
    std::string name;
    ui::SheetSide side{};
    std::string bytes;
};

ui::Assignment load_printable(const std::string& path) {
    if (const std::size_t place = ui::lesson_called(path);
        place < ui::course().size() && !shell::size_of(shell::path_of(path)))
        return ui::assignment_of(ui::course()[place].lesson());
    const ui::FileText file = load_file(path);
    if (!ui::holds_steps_or_questions(file))
        return ui::assignment_of(ui::workbench::translated_if_shipped(game_in(file).game));
    auto read = ui::printable_in(file);
    if (!read) throw CommandFailed(path, read.error());
    return std::move(*read);
}

void check_pdf_name(const char* flag, const std::string& name, const std::vector<std::string>& inputs) {
    if (std::ranges::any_of(inputs, [&](const std::string& input) { return is_same_file(input, name); }))
        throw CommandFailed(name, original_is_kept());
    if (!spelling::same(shell::name_of(shell::path_of(name).extension()), ".pdf"))
        throw CLI::ValidationError(flag, ui::say("the name must end in .pdf"));
}

// New files go first, since they can be taken back if another fails. Two names for one show only once it is there.
void save_all_or_none(std::vector<PrintedFile> files) {
    const auto is_new = [](const PrintedFile& file) { return !shell::date_of(shell::path_of(file.name)); };
    std::ranges::stable_partition(files, is_new);
    const auto check_apart = [&] {
        if (files.size() > 1 && is_same_file(files[0].name, files[1].name))
            throw CLI::ValidationError("--answers", ui::say("the answers need a file of their own"));
    };
    check_apart();
    const bool can_take_back = is_new(files[0]);
    const shell::Path first = shell::path_of(files[0].name);
    save_file(first, files[0].bytes);
    try {
        check_apart();
        if (files.size() > 1) save_file(shell::path_of(files[1].name), files[1].bytes);
    } catch (const std::runtime_error&) {
        if (can_take_back) shell::remove_file(shell::follow_links(first));
        throw;
    }
}

void run_worksheet(const WorksheetOptions& options) {
    check_pdf_name("--output", options.output, options.files);
    std::vector<PrintedFile> files{{options.output, ui::SheetSide::questions}};
    if (options.answers) {
        check_pdf_name("--answers", *options.answers, options.files);
        files.push_back({*options.answers, ui::SheetSide::answers});
    }
    std::vector<ui::Assignment> assignments;
    for (const std::string& path : options.files) {
        assignments.push_back(load_printable(path));
        if (ui::entries_of({&assignments.back(), 1}).empty())
            throw CommandFailed(path, ui::say("This lesson has only a free game, which can’t be put on paper."));
    }
    auto fonts = paint::Fonts::load();
    if (!fonts) throw CommandFailed(fonts.error());

    const std::vector<ui::SheetEntry> entries = ui::entries_of(assignments);
    for (PrintedFile& file : files) {
        auto bytes = paint::to_pdf(
            ui::Worksheet(assignments, entries, file.side, options.look, *fonts).finish().scenes(), *fonts);
        if (!bytes) throw CommandFailed(file.name, bytes.error().message);
        file.bytes = std::move(*bytes);
    }
    save_all_or_none(std::move(files));
}

}  // namespace

void add_worksheet(CLI::App& program) {
    const auto options = std::make_shared<WorksheetOptions>();
    CLI::App& command = *program.add_subcommand("worksheet", ui::say("Make a worksheet and its answers as PDF files"));
    command
        .add_option("FILE", options->files,
                    ui::say("Lessons, positions, games or assignments, or the names of ready lessons"))
        ->required()
        ->type_name("");
    command.add_option("-o,--output", options->output, ui::say("The worksheet to write"))
        ->required()
        ->type_name("FILE");
    add_text_flag(command, {"--answers", "FILE", ui::say("Write the answers too, to this file")}, options->answers);
    add_flag_with_value(command,
                        {"--paper", "SIZE", ui::say("a4 or letter; by default, what is usual in the system’s country")},
                        [options](const std::string& word) {
                            options->look.paper = static_cast<ui::PaperSize>(one_of(ui::paper_words, "--paper", word));
                        });
    command.add_flag("--colour", options->look.in_colour, ui::say("Print in colour, and not in black and white"));
    command.add_flag("--fold", options->look.folds,
                     ui::say("Put a step that shows an earlier answer below a fold line, and not on a new page"));
    add_flag_with_value(
        command, {"--title", "TEXT", ui::say("The title at the top of each page")}, [options](const std::string& text) {
            if (code_points(plain_text(text)) > max_title_length)
                throw CLI::ValidationError(
                    "--title", ui::say("a title has at most {most} characters", {{"most", max_title_length}}));
            options->look.title = text;
        });
    command.callback([options] { run_worksheet(*options); });
}

}  // namespace bastide::cli
