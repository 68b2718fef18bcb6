#include "jobs/desktop/pool.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace bastide::jobs {
namespace {

class Pool {
public:
    void run(std::function<void()> task) {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
        if (tasks_.size() > idle_) {
            std::thread([this] { serve(); }).detach();
            ++idle_;
        }
        posted_.notify_one();
    }

private:
    [[noreturn]] void serve() {
        for (std::unique_lock lock(mutex_);; ++idle_) {
            posted_.wait(lock, [&] { return !tasks_.empty(); });
            --idle_;
            std::function<void()> task = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            task();
            task = nullptr;
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> tasks_;
    std::size_t idle_ = 0;
};

}  // namespace

void run_on_pool(std::function<void()> task) {
    static Pool& pool = *new Pool;  // Never destroyed, since its threads sleep in it until the program has ended.
    pool.run(std::move(task));
}

}  // namespace bastide::jobs
