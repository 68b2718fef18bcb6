#include "cli/thinking.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

#include "cli/flags.hpp"

namespace bastide::cli {

void add_thinking_flags(CLI::App& command, ai::Budget& budget) {
    constexpr std::uint32_t ten_minutes = 600'000;
    constexpr std::uint32_t most_threads = 64;
    const auto set_time = [&budget](const std::string& text) {
        budget.time = std::chrono::milliseconds(whole_number("--think", text, 1, ten_minutes));
    };
    const auto set_threads = [&budget](const std::string& text) {
        budget.threads = whole_number("--threads", text, 1, most_threads);
    };
    command
        .add_option_function<std::string>("--think", set_time,
                                          fmt::format("The most milliseconds for a turn ({})", budget.time->count()))
        ->type_name("MS");
    command
        .add_option_function<std::string>("--threads", set_threads,
                                          fmt::format("Threads for each search ({})", budget.threads))
        ->type_name("N");
}

ProgressLine::ProgressLine() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
    if (is_terminal_) std::cerr << "\r\x1B[K";
}

void ProgressLine::show(const char* unit, std::size_t done, std::size_t total) {
    if (!is_terminal_ || std::chrono::steady_clock::now() < due_) return;
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    std::cerr << fmt::format("\r{} of {} {}", done, total, unit);
}

}  // namespace bastide::cli
