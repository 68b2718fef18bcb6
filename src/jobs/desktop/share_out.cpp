#include "jobs/share_out.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "jobs/desktop/pool.hpp"

namespace bastide::jobs {

void share_out(std::size_t tasks, std::size_t threads, const std::function<void(std::size_t, std::size_t)>& work) {
    // A helper that wakes after the last task was taken touches only this, so nobody need wait for it.
    struct Progress {
        std::atomic<std::size_t> next = 0;
        std::mutex mutex;
        std::condition_variable finished;
        std::size_t done = 0;
    };
    const auto progress = std::make_shared<Progress>();
    const auto take_tasks = [progress, tasks, &work](std::size_t thread) {
        std::size_t done = 0;
        for (std::size_t task = progress->next++; task < tasks; task = progress->next++, ++done) work(thread, task);
        const std::scoped_lock lock(progress->mutex);
        progress->done += done;
        progress->finished.notify_one();
    };
    for (std::size_t thread = 1; thread < std::min(threads, tasks); ++thread) run_on_pool([=] { take_tasks(thread); });
    take_tasks(0);
    std::unique_lock lock(progress->mutex);
    progress->finished.wait(lock, [&] { return progress->done == tasks; });
}

}  // namespace bastide::jobs
