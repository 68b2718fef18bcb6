// What the commands print. Names and file names may hold anything, so nothing goes out but plain text.
#pragma once

#include <stdexcept>
#include <string_view>

namespace bastide::cli {

/// Ends a command with this message and exit status 1.
struct CommandFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
    CommandFailed(std::string_view file, std::string_view why);
};

/// Whole lines on standard output.
void print(std::string_view lines);

/// One line on standard error.
void complain(std::string_view message);

}  // namespace bastide::cli
