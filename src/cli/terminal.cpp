#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <iostream>
#include <sstream>

#include "record/text.hpp"

namespace bastide::cli {

CommandFailed::CommandFailed(std::string_view file, std::string_view why)
    : std::runtime_error(plain_text(fmt::format("{}: {}", file, why))) {}

void print(std::string_view lines) {
    std::istringstream text{std::string(lines)};
    for (std::string line; std::getline(text, line);) std::cout << plain_text(line) << '\n';
    if (!std::cout.flush()) throw CommandFailed("The output could not be written");
}

void complain(std::string_view message) { std::cerr << "bastide: " << plain_text(message) << '\n'; }

}  // namespace bastide::cli
