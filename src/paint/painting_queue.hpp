#pragma once

#include <atomic>
#include <map>

#include "jobs/queue.hpp"
#include "paint/painting.hpp"

namespace bastide::paint {

/// Has paintings made, as jobs.
class PaintingQueue {
public:
    struct Order {
        std::optional<Painting> unwashed;  ///< To start from, for a tile with washes.
        bool is_awaited = false;           ///< The screen is waiting for it.
        double turn = 0;                   ///< The lowest is painted first.
    };
    using Orders = std::map<Subject, Order>;

    struct Finished {
        Subject subject;
        Painting painting;
    };

    /// `wake` is called, from any thread, when an awaited painting may be ready, at most once for each call of `order`.
    /// Without one, `order` returns only when all is painted.
    explicit PaintingQueue(std::function<void()> wake);

    /// Replaces all orders that have not been begun. Of many large tiles it takes the first few: order again when
    /// woken.
    void order(const Orders& orders);
    /// Drops the order for this, unless it has been begun. Says whether nobody is painting it now.
    bool withdraw(const Subject& subject);
    std::vector<Finished> collect();

private:
    struct Placed {
        jobs::JobId job{};
        bool is_awaited = false;
    };

    void paint_now(const Orders& orders);
    void wake_if_wanted();

    std::function<void()> wake_;
    std::atomic<bool> wants_wake_ = false;
    std::map<Subject, Placed> placed_;
    std::vector<Finished> finished_;
    jobs::Queue queue_;  // last, so that its jobs end before what they wake
};

}  // namespace bastide::paint
