#pragma once

#include <algorithm>

#include "jobs/queue.hpp"

namespace bastide::jobs {

struct Job {
    JobId id{};
    Work work = nullptr;
    Bytes question;
    double turn = 0;
};

/// The jobs of a queue that have not been begun.
class Waiting {
public:
    bool empty() const { return jobs_.empty(); }
    void clear() { jobs_.clear(); }

    JobId add(Work work, Bytes question, double turn) {
        return jobs_.emplace_back(Job{JobId{++last_id_}, work, std::move(question), turn}).id;
    }
    bool remove(JobId id) {
        return std::erase_if(jobs_, [&](const Job& job) { return job.id == id; }) > 0;
    }
    Job take_next() {
        const auto next = std::ranges::min_element(jobs_, {}, &Job::turn);
        Job job = std::move(*next);
        jobs_.erase(next);
        return job;
    }

private:
    std::vector<Job> jobs_;
    std::uint32_t last_id_ = 0;
};

}  // namespace bastide::jobs
