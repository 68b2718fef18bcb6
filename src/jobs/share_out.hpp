#pragma once

#include <cstddef>
#include <functional>

namespace bastide::jobs {

/// Calls `work(thread, task)` once for each task, on up to `threads` threads of which the caller's is number 0, and
/// returns when all are done. A browser has only the caller's.
void share_out(std::size_t tasks, std::size_t threads, const std::function<void(std::size_t, std::size_t)>& work);

}  // namespace bastide::jobs
