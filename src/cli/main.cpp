#include <exception>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace bastide::cli {
namespace {

enum ExitStatus : std::uint8_t { succeeded, failed, misused };

/// Leaves out the needs and exclusions that CLI11 would list after each flag.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_size() == 0 || option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

ExitStatus run_command(int count, const char* const* arguments) {
    CLI::App program("A desktop Carcassonne that explains every point. With no arguments, it opens its title screen.",
                     "bastide");
    program.formatter(std::make_shared<HelpFormatter>());
    program.get_formatter()->column_width(32);
    program.set_version_flag("--version", "Bastide " BASTIDE_VERSION);
    program.require_subcommand(0, 1);
    for (const auto add : commands) add(program);
    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& request) {
        program.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(error.what());
        complain("--help lists the commands and their flags");
        return misused;
    }
    return succeeded;
}

}  // namespace
}  // namespace bastide::cli

int main(int count, char** arguments) {
    try {
        return bastide::cli::run_command(count, arguments);
    } catch (const std::exception& error) {
        bastide::cli::complain(error.what());
        return bastide::cli::failed;
    }
}
