#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <sstream>

#include "record/text.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {

CommandFailed::CommandFailed(std::string_view file, std::string_view why)
    : std::runtime_error(plain_text(fmt::format("{}: {}", file, why))) {}

void print(std::string_view lines) {
    std::istringstream text{std::string(lines)};
    for (std::string line; std::getline(text, line);) std::cout << plain_text(line) << '\n';
    if (!std::cout.flush()) throw CommandFailed(ui::say("The output could not be written"));
}

void print_table(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], code_points(row[column]).value_or(0));
    }
    for (const Row& row : rows) {
        std::string line = fmt::format("{:<{}}", row.front(), widths.front());
        for (std::size_t column = 1; column < row.size(); ++column)
            line += fmt::format("   {:>{}}", row[column], widths[column]);
        print(line);
    }
}

std::string rounded(double figure, int places) { return fmt::format("{:.{}f}", figure, places); }

void complain(std::string_view message) { std::cerr << "bastide: " << plain_text(message) << '\n'; }

}  // namespace bastide::cli
