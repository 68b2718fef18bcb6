// On Windows this renames `main`, for windows/start.cpp to call with UTF-8.
#include <SDL_main.h>

#include <exception>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "cli/usage.hpp"
#include "shell/desktop/language.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

enum ExitStatus : std::uint8_t { succeeded, failed, misused };

ExitStatus run_command(int count, const char* const* arguments) {
    CLI::App program(
        ui::say("A desktop Carcassonne that explains every point. With no arguments, it opens its title screen."),
        "bastide");
    add_help(program);
    program.require_subcommand(0, 1);
    program.allow_windows_style_options(false);
    for (const auto add : commands) add(program);
    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& request) {
        program.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(describe_misuse(program, error));
        complain(ui::say("--help lists the commands and their flags"));
        return misused;
    } catch (const CommandFailed& failure) {
        complain(failure);
        return failed;
    } catch (const FaultsFound&) {
        return failed;
    }
    return succeeded;
}

}  // namespace
}  // namespace bastide::cli

int main(int count, char** arguments) {
    try {
        bastide::ui::speak(bastide::shell::system_language());
        return bastide::cli::run_command(count, arguments);
    } catch (const std::exception& error) {
        bastide::cli::complain(error.what());
        return bastide::cli::failed;
    }
}
