#pragma once

#include <map>

#include "jobs/queue.hpp"
#include "ui/effect.hpp"

namespace bastide::shell {

/// Does the computer's thinking, each request as a job. Destroying it stops them all.
class Thinker {
public:
    /// `wake` is called, from any thread, whenever there is an answer to take.
    explicit Thinker(std::function<void()> wake) : queue_(at_once, std::move(wake)) {}

    void begin(const ui::ChooseMove& request);
    void begin(const ui::FindHints& request);
    void begin(const ui::ReviewGame& request);
    void begin(const ui::WeighTry& request);
    void stop(ui::Ticket ticket);

    std::vector<ui::Input> take_answers();
    bool is_busy() const { return !asked_.empty(); }

private:
    static constexpr unsigned at_once = 2;

    struct Asked {
        ui::Ticket ticket{};
        ui::Input (*read)(ui::Ticket, const jobs::Answer&) = nullptr;
    };

    std::map<jobs::JobId, Asked> asked_;
    jobs::Queue queue_;
};

}  // namespace bastide::shell
