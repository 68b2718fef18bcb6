// What the commands print. Names and file names may hold anything, so nothing goes out but plain text.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bastide::cli {

/// Ends a command with this message, which is lines of plain text, and exit status 1.
struct CommandFailed : std::runtime_error {
    explicit CommandFailed(std::string_view why);
    /// Each line of `why` is a fault, and gets the file's name before it.
    CommandFailed(std::string_view file, std::string_view why);
};

/// Whole lines on standard output.
void print(std::string_view lines);

/// Columns as wide as their words, in whatever language: the first flush left, and the figures flush right.
using Row = std::vector<std::string>;
void print_table(const std::vector<Row>& rows);

/// A figure for such a table, to so many decimal places.
std::string rounded(double figure, int places = 0);

/// One line on standard error.
void complain(std::string_view message);
void complain(const CommandFailed& failure);

/// Ends a command with exit status 1, when it has already said why.
struct FaultsFound : std::exception {};

}  // namespace bastide::cli
