#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "record/text.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

std::string faults_of_file(std::string_view file, std::string_view why) {
    std::vector<std::string> lines = lines_in(why);
    for (std::string& line : lines) line = plain_text(fmt::format("{}: {}", file, line));
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

CommandFailed::CommandFailed(std::string_view why) : std::runtime_error(plain_text(why)) {}

CommandFailed::CommandFailed(std::string_view file, std::string_view why)
    : std::runtime_error(faults_of_file(file, why)) {}

void print(std::string_view lines) {
    for (const std::string& line : lines_in(lines)) std::cout << plain_text(line) << '\n';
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

void complain(const CommandFailed& failure) {
    for (const std::string& line : lines_in(failure.what())) complain(line);
}

}  // namespace bastide::cli
