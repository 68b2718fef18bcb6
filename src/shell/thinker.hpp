#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "ui/effect.hpp"

namespace bastide::shell {

/// Does the computer's thinking, each request on a thread of its own. Destroying it stops them all.
class Thinker {
public:
    /// `wake` is called, from those threads, whenever there is an answer to take.
    explicit Thinker(std::function<void()> wake) : wake_(std::move(wake)) {}

    void begin(const ui::ChooseMove& request);
    void begin(const ui::FindHints& request);
    void begin(const ui::ReviewGame& request);
    /// Returns once the thread has ended, which takes a moment at most.
    void stop(ui::Ticket ticket) { threads_.erase(ticket); }

    std::vector<ui::Input> take_answers();
    bool is_busy() const { return !threads_.empty(); }

private:
    void start(ui::Ticket ticket, std::function<std::optional<ui::Input>(const std::stop_token&)> work);
    void post(ui::Input answer, std::optional<ui::Ticket> ended = std::nullopt);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<ui::Input> answers_;
    std::vector<ui::Ticket> ended_;
    std::map<ui::Ticket, std::jthread> threads_;  // last, so that they end before what they use
};

}  // namespace bastide::shell
