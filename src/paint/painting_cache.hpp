#pragma once

#include <chrono>
#include <map>

#include "paint/cache.hpp"
#include "paint/painting_queue.hpp"

namespace bastide::paint {

/// The paintings that are ready. It answers at once with the best that it has, and orders what it lacks.
class PaintingCache {
public:
    /// What is wanted sooner is painted sooner.
    enum class Urgency : std::uint8_t { pointed_at, loose, board };
    struct Want {
        Urgency urgency = Urgency::loose;
        int distance = 0;      ///< From the middle of the window, in pixels.
        bool passing = false;  ///< A nearby size will do.
        bool sparing = false;  ///< In passing, a smaller size is better, since memory is short.
    };

    static constexpr std::size_t budget = 56 * megabyte;

    /// Without `wake`, all that a frame lacks is painted by the time that it ends.
    explicit PaintingCache(std::function<void()> wake) : is_on_screen_(wake), queue_(std::move(wake)) {}

    void begin_frame();
    /// The painting, or a likeness at another size, or null if there is neither yet. It lasts until the frame ends.
    const Painting* show(Subject subject, Want want);
    /// Only this part, if the painting is ready at its own size, so that the rest need not be kept. Or else null.
    const Painting* show_part(const Subject& subject, PixelRect part);
    /// A part that the last frame showed of this, at about its size, to lay over a likeness. Or else null.
    const Painting* earlier_part(const Subject& subject);
    /// Has it painted once all that is on show has been.
    void prepare(Subject subject);
    void end_frame();

    bool is_on_screen() const { return is_on_screen_; }
    bool is_final() const { return is_final_; }
    /// Whether the frame lacked a tile altogether, and so is not fit to be seen.
    bool has_holes() const { return has_holes_; }
    std::size_t bytes() const { return paintings_.bytes() + parts_.bytes(); }

private:
    const Subject* most_like(const Subject& subject) const;
    const Painting* first_likeness(const Subject& tile);
    void order(Subject subject, double turn, bool is_awaited);

    Cache<Subject, Painting> paintings_{budget};
    Cache<std::pair<Subject, PixelRect>, Painting> parts_{0};
    PaintingQueue::Orders orders_;
    std::chrono::steady_clock::duration time_on_tiles_{};
    bool is_on_screen_;
    bool has_holes_ = false;
    bool is_final_ = false;
    PaintingQueue queue_;
};

}  // namespace bastide::paint
