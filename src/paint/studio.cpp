#include "paint/studio.hpp"

#include <SDL_thread.h>

#include <algorithm>
#include <utility>

namespace bastide::paint {
namespace {

constexpr auto patience_of_the_reserve = std::chrono::milliseconds(200);

/// A washed tile comes with its plain picture, since its washes change far more often than it does.
std::vector<Studio::Finished> carry_out(const Studio::Order& order) {
    const std::optional<Subject> plain = order.subject.unwashed();
    if (!plain) return {{order.subject, painting_of(order.subject)}};
    const Painting unwashed = order.unwashed ? *order.unwashed : painting_of(*plain);
    return {{*plain, unwashed}, {order.subject, washed(unwashed, *order.subject.tile())}};
}

}  // namespace

Studio::Studio(std::function<void()> wake) : wake_(std::move(wake)) {
    // One core is left to the frames: even at a low priority, a painter on every core made the slowest of them late.
    for (unsigned count = std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1; count > 0; --count) {
        painters_.emplace_back([this] {
            SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);  // If that is refused, it merely competes.
            work(Role::regular);
        });
    }
    painters_.emplace_back([this] { work(Role::reserve); });
}

Studio::~Studio() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    ordered_.notify_all();
    for (std::thread& painter : painters_) painter.join();
}

void Studio::order(std::vector<Order> orders) {
    std::ranges::sort(orders, std::ranges::greater{}, &Order::turn);
    std::unique_lock lock(mutex_);
    // One may have been finished while the frame that asks for it was being drawn.
    const bool wakes_now =
        std::ranges::any_of(orders, [&](const Order& order) { return order.is_awaited && is_finished(order.subject); });
    for (Order& begun : begun_) {
        begun.is_awaited = std::ranges::any_of(
            orders, [&](const Order& order) { return order.is_awaited && order.subject == begun.subject; });
    }
    std::erase_if(orders, [&](const Order& order) { return is_begun_or_finished(order.subject); });
    if (waiting_.empty() && begun_.empty()) last_progress_ = Clock::now();
    waiting_.swap(orders);
    has_woken_ = wakes_now;
    const bool has_work = !waiting_.empty();
    lock.unlock();
    if (has_work) ordered_.notify_all();
    if (wakes_now) wake_();
}

std::vector<Studio::Finished> Studio::collect() {
    const std::lock_guard lock(mutex_);
    return std::exchange(finished_, {});
}

void Studio::wait_until_idle() {
    std::unique_lock lock(mutex_);
    delivered_.wait(lock, [&] { return waiting_.empty() && begun_.empty(); });
}

bool Studio::is_finished(const Subject& subject) const {
    return std::ranges::find(finished_, subject, &Finished::subject) != finished_.end();
}

bool Studio::is_begun_or_finished(const Subject& subject) const {
    return is_finished(subject) || std::ranges::find(begun_, subject, &Order::subject) != begun_.end();
}

void Studio::work(Role role) {
    std::unique_lock lock(mutex_);
    while (true) {
        ordered_.wait(lock, [&] { return is_closing_ || !waiting_.empty(); });
        if (is_closing_) return;
        if (const auto due = last_progress_ + patience_of_the_reserve; role == Role::reserve && Clock::now() < due) {
            ordered_.wait_until(lock, due);
            continue;
        }
        const Order order = std::move(waiting_.back());
        waiting_.pop_back();
        begun_.push_back(order);

        lock.unlock();
        std::vector<Finished> results = carry_out(order);
        lock.lock();

        if (role == Role::regular) last_progress_ = Clock::now();
        std::ranges::move(results, std::back_inserter(finished_));
        const auto begun = std::ranges::find(begun_, order.subject, &Order::subject);
        const bool wakes = begun->is_awaited && !std::exchange(has_woken_, true);
        begun_.erase(begun);
        delivered_.notify_all();
        if (wakes) {
            lock.unlock();
            wake_();
            lock.lock();
        }
    }
}

}  // namespace bastide::paint
