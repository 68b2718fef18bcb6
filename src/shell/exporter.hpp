#pragma once

#include <map>

#include "bastide/result.hpp"
#include "jobs/queue.hpp"
#include "shell/host.hpp"

namespace bastide::shell {

/// Makes PNG and PDF files, which take seconds, each as a job.
class Exporter {
public:
    /// `wake` is called, from any thread, whenever there is a file to take.
    explicit Exporter(std::function<void()> wake) : queue_(1, std::move(wake)) {}

    void begin(const ui::Export& wanted);
    /// Each is a file, or why it could not be made.
    std::vector<Result<Handout, std::string>> take_files();
    bool is_busy() const { return !begun_.empty(); }

private:
    std::map<jobs::JobId, Handout> begun_;
    jobs::Queue queue_;
};

}  // namespace bastide::shell
