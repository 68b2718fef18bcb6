// Each file adds its own command and flags to the program. A command that can't do its job throws `CommandFailed`.
#pragma once

#include <CLI/CLI.hpp>
#include <array>

namespace bastide::cli {

/// With no subcommand: the window.
void add_play(CLI::App& program);
void add_replay(CLI::App& program);

inline constexpr std::array commands{add_play, add_replay};

}  // namespace bastide::cli
