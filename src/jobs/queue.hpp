// Work that must not hold up the window. A desktop does it on a kept pool of threads, and a browser in workers that
// share no memory with the page. So a job is a plain function, and its question and its answers are bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace bastide::jobs {

using Bytes = std::string;
enum class JobId : std::uint32_t {};

struct Context {
    std::stop_token stop;
    std::function<void(Bytes)> report;  ///< Sends an answer ahead of the last one.
};
/// It may use nothing but its question and what is constant.
using Work = Bytes (*)(std::string_view question, const Context& context);

struct Answer {
    JobId job{};
    Bytes bytes;
    bool is_last = true;
};

/// Jobs that are done a few at a time. Only one thread may use it. Destroying it stops them all.
class Queue {
public:
    /// `wake` is called, from any thread, whenever an answer comes.
    Queue(unsigned width, std::function<void()> wake);
    ~Queue();
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    /// The lowest `turn` is begun first.
    JobId start(Work work, Bytes question, double turn = 0);
    /// Drops a job that has not been begun, and says whether it was one.
    bool withdraw(JobId job);
    /// An answer that is already on its way may still come.
    void stop(JobId job);

    bool has_answers() const;
    std::vector<Answer> take_answers();

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// How many processors jobs may keep busy, with one left for drawing.
unsigned spare_processors();

}  // namespace bastide::jobs
