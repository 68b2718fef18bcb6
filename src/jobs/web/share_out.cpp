#include "jobs/share_out.hpp"

namespace bastide::jobs {

void share_out(std::size_t tasks, std::size_t /*threads*/, const std::function<void(std::size_t, std::size_t)>& work) {
    for (std::size_t task = 0; task < tasks; ++task) work(0, task);
}

}  // namespace bastide::jobs
