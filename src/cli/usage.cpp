#include "cli/usage.hpp"

#include <fmt/format.h>

#include <memory>

#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() {
        column_width(32);
        label("Usage", ui::say("Usage"));
        label("Positionals", ui::say("Arguments"));
        label("Options", ui::say("Flags"));
        label("OPTIONS", ui::say("FLAGS"));
        label("SUBCOMMAND", ui::say("SUBCOMMAND"));
    }

    std::string make_group(std::string group, bool positional, std::vector<const CLI::Option*> options) const override {
        return CLI::Formatter::make_group(get_label(std::move(group)), positional, std::move(options));
    }

    /// Leaves out the needs and exclusions that CLI11 would list after each flag.
    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_size() == 0 || option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

template <class Kind>
bool is_a(const CLI::ParseError& error) {
    return dynamic_cast<const Kind*>(&error) != nullptr;
}

}  // namespace

void add_help(CLI::App& program) {
    program.formatter(std::make_shared<HelpFormatter>());
    program.group(ui::say("Subcommands"));
    program.set_help_flag("-h,--help", ui::say("Print this help"));
    program.set_version_flag("--version", "Bastide " BASTIDE_VERSION, ui::say("Print the version"));
}

std::string describe_misuse(const CLI::App& program, const CLI::ParseError& error) {
    // An unknown flag comes first, since it causes other errors: its value is taken for FILE, or its twin is missing.
    if (program.remaining_size(true) > 0)
        return ui::say("This was not expected: {words}",
                       {{"words", fmt::format("{}", fmt::join(program.remaining(true), " "))}});
    // CLI11's errors carry only their text, in which a flag's name comes first, and any other flag's last.
    std::string text = error.what();
    const std::string flag = text.substr(0, text.find_first_of(": "));
    const std::string other = text.substr(text.rfind(' ') + 1);
    if (is_a<CLI::RequiredError>(error)) return ui::say("{flag} is missing", {{"flag", flag}});
    if (is_a<CLI::RequiresError>(error)) return ui::say("{flag} needs {other}", {{"flag", flag}, {"other", other}});
    if (is_a<CLI::ExcludesError>(error))
        return ui::say("{flag} can't go with {other}", {{"flag", flag}, {"other", other}});
    if (is_a<CLI::ArgumentMismatch>(error)) return ui::say("{flag} takes exactly one value", {{"flag", flag}});
    return text;
}

}  // namespace bastide::cli
