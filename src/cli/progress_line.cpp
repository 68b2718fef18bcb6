#include "cli/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

namespace bastide::cli {

// The standard library can't tell a terminal from a file.
ProgressLine::ProgressLine() : is_terminal_(isatty(fileno(stderr)) != 0) {}

ProgressLine::~ProgressLine() {
    if (width_ > 0) std::cerr << '\r' << std::string(width_, ' ') << '\r';
}

void ProgressLine::write(const std::string& line) {
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    width_ = std::max(width_, line.size());
    std::cerr << fmt::format("\r{:<{}}", line, width_);
}

}  // namespace bastide::cli
