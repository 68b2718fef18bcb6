#pragma once

#include <functional>

namespace bastide::jobs {

/// Begins a task at once on one of the program's kept threads, of which there are as many as were ever busy together.
void run_on_pool(std::function<void()> task);

}  // namespace bastide::jobs
