#include "jobs/queue.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "jobs/desktop/pool.hpp"
#include "jobs/waiting.hpp"

namespace bastide::jobs {

struct Queue::State {
    void post(Answer answer) {
        {
            const std::scoped_lock lock(mutex);
            answers.push_back(std::move(answer));
        }
        wake();
    }

    void work_until_empty() {
        std::unique_lock lock(mutex);
        while (!waiting.empty()) {
            const Job job = waiting.take_next();
            const Context context{begun[job.id].get_token(), [&](Bytes bytes) {
                                      post({job.id, std::move(bytes), false});
                                  }};
            lock.unlock();
            Bytes bytes = job.work(job.question, context);
            if (!context.stop.stop_requested()) post({job.id, std::move(bytes)});
            lock.lock();
            begun.erase(job.id);
            ended.notify_one();
        }
        ++free_lanes;
    }

    std::function<void()> wake;
    std::mutex mutex;
    std::condition_variable ended;
    unsigned free_lanes = 0;
    Waiting waiting;
    std::map<JobId, std::stop_source> begun;
    std::vector<Answer> answers;
};

Queue::Queue(unsigned width, std::function<void()> wake) : state_(std::make_shared<State>()) {
    state_->free_lanes = width;
    state_->wake = std::move(wake);
}

Queue::~Queue() {
    std::unique_lock lock(state_->mutex);
    state_->waiting.clear();
    for (auto& [job, source] : state_->begun) source.request_stop();
    state_->ended.wait(lock, [&] { return state_->begun.empty(); });
}

JobId Queue::start(Work work, Bytes question, double turn) {
    const std::scoped_lock lock(state_->mutex);
    if (state_->free_lanes > 0) {
        --state_->free_lanes;
        run_on_pool([state = state_] { state->work_until_empty(); });
    }
    return state_->waiting.add(work, std::move(question), turn);
}

bool Queue::withdraw(JobId job) {
    const std::scoped_lock lock(state_->mutex);
    return state_->waiting.remove(job);
}

void Queue::stop(JobId job) {
    const std::scoped_lock lock(state_->mutex);
    state_->waiting.remove(job);
    if (const auto begun = state_->begun.find(job); begun != state_->begun.end()) begun->second.request_stop();
}

bool Queue::has_answers() const {
    const std::scoped_lock lock(state_->mutex);
    return !state_->answers.empty();
}

std::vector<Answer> Queue::take_answers() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->answers, {});
}

unsigned spare_processors() { return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1; }

}  // namespace bastide::jobs
