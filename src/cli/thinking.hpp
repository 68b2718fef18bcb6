// The flags of the commands that think.
#pragma once

#include <CLI/CLI.hpp>

#include "ai/budget.hpp"

namespace bastide::cli {

/// --think and --threads. What the budget holds already is the default.
void add_thinking_flags(CLI::App& command, ai::Budget& budget);

/// A line on standard error that is written over and over, if that is a terminal, and wiped at the end.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(const char* unit, std::size_t done, std::size_t total);

private:
    bool is_terminal_;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace bastide::cli
