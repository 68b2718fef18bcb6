// What CLI11 would say in English of its own accord, said in the player's language.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace bastide::cli {

/// --help and --version. Subcommands take after the program, so call this before adding any.
void add_help(CLI::App& program);

/// What was wrong with the command line that the program has just failed to parse.
std::string describe_misuse(const CLI::App& program, const CLI::ParseError& error);

}  // namespace bastide::cli
