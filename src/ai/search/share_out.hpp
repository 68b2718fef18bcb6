#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace bastide::ai {

/// Calls `work(thread, task)` once for each task, on up to `threads` threads of which the caller's is number 0.
template <class Work>
void share_out(std::size_t tasks, std::size_t threads, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto take_tasks = [&](std::size_t thread) {
        for (std::size_t task = next++; task < tasks; task = next++) work(thread, task);
    };
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < std::min(threads, tasks); ++thread) others.emplace_back(take_tasks, thread);
    take_tasks(0);
}

}  // namespace bastide::ai
