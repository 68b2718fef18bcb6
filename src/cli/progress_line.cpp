#include "cli/progress_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bastide::cli {

// The standard library can't tell a terminal from a file.
#ifdef _WIN32
ProgressLine::ProgressLine() : is_terminal_(_isatty(_fileno(stderr)) != 0) {}
#else
ProgressLine::ProgressLine() : is_terminal_(isatty(STDERR_FILENO) != 0) {}
#endif

ProgressLine::~ProgressLine() {
    if (width_ > 0) std::cerr << '\r' << std::string(width_, ' ') << '\r';
}

void ProgressLine::write(const std::string& line) {
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    width_ = std::max(width_, line.size());
    std::cerr << fmt::format("\r{:<{}}", line, width_);
}

}  // namespace bastide::cli
