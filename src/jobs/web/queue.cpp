// Each worker runs its own instance of this very module, in which a function has the same address as here.
#include "jobs/queue.hpp"

#include <emscripten/bind.h>

#include <deque>
#include <utility>

#include "jobs/waiting.hpp"

namespace bastide::jobs {
namespace {

using emscripten::val;

/// A worker is handed its next jobs in advance, or it would stand idle whenever the page was drawing a frame.
constexpr std::size_t most_handed = 3;

val view_of(const Bytes& bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// One worker, which is started when it is first needed.
struct Lane {
    Lane() = default;
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane() { end_worker(); }

    void post(const Job& job) {
        if (worker.isUndefined())
            worker = val::module_property("page").call<val>("hireWorker", reinterpret_cast<std::uintptr_t>(this));
        worker.call<void>("run", reinterpret_cast<std::uintptr_t>(job.work), view_of(job.question));
    }
    void end_worker() {
        if (!worker.isUndefined()) std::exchange(worker, val::undefined()).call<void>("dismiss");
    }

    val worker;
    std::deque<Job> handed;  ///< It is working on the first.
    std::function<void(Answer)> deliver;
};

/// In the page, when a worker has posted something.
void take_answer(std::uintptr_t address, Bytes bytes, bool is_last) {
    Lane& lane = *reinterpret_cast<Lane*>(address);  // NOLINT(performance-no-int-to-ptr)
    const JobId job = lane.handed.front().id;
    if (is_last) lane.handed.pop_front();
    lane.deliver({job, std::move(bytes), is_last});
}

/// In a worker.
void run_job(std::uintptr_t address, const Bytes& question, val post) {
    const auto work = reinterpret_cast<Work>(address);  // NOLINT(performance-no-int-to-ptr)
    post(view_of(work(question, {{}, [&](const Bytes& early) { post(view_of(early), false); }})), true);
}

EMSCRIPTEN_BINDINGS(jobs) {
    emscripten::function("takeAnswer", take_answer);
    emscripten::function("runJob", run_job);
}

}  // namespace

struct Queue::State {
    void hand_out() {
        while (!waiting.empty()) {
            Lane& lane = *std::ranges::min_element(lanes, {}, [](const Lane& each) { return each.handed.size(); });
            if (lane.handed.size() >= most_handed) return;
            lane.post(lane.handed.emplace_back(waiting.take_next()));
        }
    }

    std::function<void()> wake;
    std::deque<Lane> lanes;
    Waiting waiting;
    std::vector<Answer> answers;
};

Queue::Queue(unsigned width, std::function<void()> wake) : state_(std::make_shared<State>()) {
    state_->wake = std::move(wake);
    for (unsigned count = 0; count < width; ++count)
        state_->lanes.emplace_back().deliver = [state = state_.get()](Answer answer) {
            state->answers.push_back(std::move(answer));
            state->hand_out();
            state->wake();
        };
}

Queue::~Queue() = default;

JobId Queue::start(Work work, Bytes question, double turn) {
    const JobId job = state_->waiting.add(work, std::move(question), turn);
    state_->hand_out();
    return job;
}

bool Queue::withdraw(JobId job) { return state_->waiting.remove(job); }

// Nothing can reach a busy worker, so it is ended, and a new one takes over its other jobs.
void Queue::stop(JobId job) {
    withdraw(job);
    for (Lane& lane : state_->lanes) {
        if (std::erase_if(lane.handed, [&](const Job& each) { return each.id == job; }) == 0) continue;
        lane.end_worker();
        for (const Job& other : lane.handed) lane.post(other);
    }
    state_->hand_out();
}

bool Queue::has_answers() const { return !state_->answers.empty(); }

std::vector<Answer> Queue::take_answers() { return std::exchange(state_->answers, {}); }

// Each worker has a memory of its own, so there are fewer than a desktop has threads.
unsigned spare_processors() {
    return std::clamp(val::global("navigator")["hardwareConcurrency"].as<unsigned>(), 2U, 4U) - 1;
}

}  // namespace bastide::jobs
