#include <atomic>
#include <catch2/catch.hpp>
#include <semaphore>
#include <thread>

#include "jobs/packing.hpp"
#include "jobs/share_out.hpp"

namespace bastide::jobs {
namespace {

Bytes echo(std::string_view question, const Context& /*context*/) { return Bytes(question); }

Bytes run_until_stopped(std::string_view /*question*/, const Context& context) {
    context.report("begun");
    while (!context.stop.stop_requested()) std::this_thread::yield();
    return "stopped";
}

struct OneLane {
    std::string next_answers(std::size_t count) {
        std::string all;
        for (; count > 0; --count) REQUIRE(wakes.try_acquire_for(std::chrono::minutes(2)));
        for (const Answer& answer : queue.take_answers()) all += answer.bytes + ' ';
        return all;
    }

    std::counting_semaphore<> wakes{0};
    Queue queue{1, [this] { wakes.release(); }};
};

}  // namespace

TEST_CASE_METHOD(OneLane, "Jobs go by their turn, and one that is withdrawn or stopped gives no answer") {
    const JobId endless = queue.start(run_until_stopped, "");
    CHECK(next_answers(1) == "begun ");
    queue.start(echo, "late", 9);
    const JobId unwanted = queue.start(echo, "unwanted", 1);
    queue.start(echo, "soon", 2);
    CHECK(queue.withdraw(unwanted));
    CHECK_FALSE(queue.withdraw(endless));
    queue.stop(endless);
    CHECK(next_answers(2) == "soon late ");
}

TEST_CASE("Shared work is done once each, and never by two under one number") {
    constexpr std::size_t threads = 4;
    for (std::size_t tasks = 0; tasks < 200; ++tasks) {
        std::vector<int> done(tasks);
        std::array<std::atomic<int>, threads> busy{};
        std::atomic<bool> clashed = false;
        share_out(tasks, threads, [&](std::size_t thread, std::size_t task) {
            if (++busy.at(thread) > 1) clashed = true;
            ++done[task];
            --busy.at(thread);
        });
        REQUIRE((done == std::vector<int>(tasks, 1) && !clashed));
    }
}

TEST_CASE("Values come out as they were packed") {
    const Bytes bytes = Packer().add(7).add_all(std::vector<float>{}).add_all(std::vector{1.5, 2.5}).bytes();
    Unpacker unpacker(bytes);
    CHECK(unpacker.take<int>() == 7);
    CHECK(unpacker.take_all<float>().empty());
    CHECK(unpacker.take_all<double>() == std::vector{1.5, 2.5});
    CHECK(unpacker.is_done());
}

}  // namespace bastide::jobs
