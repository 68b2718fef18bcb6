#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "paint/painting.hpp"

namespace bastide::paint {

/// The threads that paint. They sleep when there is nothing to do.
class Studio {
public:
    struct Order {
        Subject subject;
        std::optional<Painting> unwashed;  ///< To start from, for a tile with washes.
        bool is_awaited = false;           ///< The screen shows a stand-in for it.
        double turn = 0;                   ///< The lowest is painted first.
    };
    struct Finished {
        Subject subject;
        Painting painting;
    };

    /// `wake` is called when an awaited painting is finished, at most once for each call of `order`.
    explicit Studio(std::function<void()> wake);
    ~Studio();
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;

    /// Replaces all orders that have not been begun.
    void order(std::vector<Order> orders);
    std::vector<Finished> collect();
    void wait_until_idle();

private:
    using Clock = std::chrono::steady_clock;
    enum class Role : std::uint8_t {
        regular,  ///< Gives way to the window, and so to every other program too.
        reserve,  ///< Does not give way, and paints only while a busy machine starves the others.
    };

    void work(Role role);
    bool is_begun_or_finished(const Subject& subject) const;
    bool is_finished(const Subject& subject) const;

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable ordered_, delivered_;
    std::vector<Order> waiting_;  ///< The most urgent last.
    std::vector<Order> begun_;
    std::vector<Finished> finished_;
    Clock::time_point last_progress_;
    bool has_woken_ = false;
    bool is_closing_ = false;
    std::vector<std::thread> painters_;
};

}  // namespace bastide::paint
