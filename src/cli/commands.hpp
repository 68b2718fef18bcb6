// A file for each command adds it and its flags to the program. A command that can't do its job throws `CommandFailed`.
#pragma once

#include <CLI/CLI.hpp>
#include <array>

namespace bastide::cli {

/// With no subcommand: the window.
void add_play(CLI::App& program);
void add_replay(CLI::App& program);
void add_check(CLI::App& program);
void add_convert(CLI::App& program);
void add_picture(CLI::App& program);
void add_worksheet(CLI::App& program);
void add_hint(CLI::App& program);
void add_review(CLI::App& program);
void add_puzzles(CLI::App& program);
void add_match(CLI::App& program);
void add_bench(CLI::App& program);

inline constexpr std::array commands{add_play,    add_replay, add_check,   add_convert,   add_hint, add_review,
                                     add_puzzles, add_match,  add_picture, add_worksheet, add_bench};

}  // namespace bastide::cli
