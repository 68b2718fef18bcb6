#pragma once

#include <map>

#include "bastide/result.hpp"
#include "jobs/queue.hpp"
#include "shell/host.hpp"

namespace bastide::shell {

/// Makes PNG and PDF files, which take seconds, each as a job.
class Exporter {
public:
    /// `wake` is called, from any thread, whenever there is a file to take or more of one is done.
    explicit Exporter(std::function<void()> wake) : queue_(1, std::move(wake)) {}

    void begin(const ui::Export& wanted);
    /// Of all that have been begun, no file comes.
    void stop();
    /// Each is a file, or why it could not be made. It also brings `done` up to date.
    std::vector<Result<Handout, std::string>> take_files();
    bool is_busy() const { return !begun_.empty(); }
    /// How much is done of the file that is being made, from 0 to 1.
    float done() const { return done_; }

private:
    float done_ = 0;
    std::map<jobs::JobId, Handout> begun_;
    jobs::Queue queue_;
};

}  // namespace bastide::shell
