#pragma once

#include <chrono>
#include <string>

namespace bastide::cli {

/// A line on standard error that is written over and over, if that is a terminal, and wiped at the end.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Asks for the words only when they are due, since a match may play 100,000 games a second.
    template <class Words>
    void show(Words words) {
        if (is_terminal_ && std::chrono::steady_clock::now() >= due_) write(words());
    }

private:
    void write(const std::string& line);

    bool is_terminal_;
    std::size_t width_ = 0;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace bastide::cli
