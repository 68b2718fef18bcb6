// Animation is a function of the clock, so that drawing a frame changes nothing.
#pragma once

#include <algorithm>

#include "ui/input.hpp"

namespace bastide::ui {

/// A stretch of time. One that was never started is over.
struct Span {
    Seconds start = -1e9;
    Seconds length = 0;

    constexpr Seconds end() const { return start + length; }
    constexpr bool is_over(Seconds now) const { return now >= end(); }
    /// From 0 to 1.
    constexpr float progress(Seconds now) const {
        return now >= end() ? 1 : now <= start ? 0 : static_cast<float>((now - start) / length);
    }
};

constexpr float ease_out(float part) { return 1 - (1 - part) * (1 - part) * (1 - part); }
constexpr float ease_in_out(float part) { return part * part * (3 - 2 * part); }

/// Along an arc that rises `height` above the straight way.
constexpr Point hop(Point from, Point to, float part, float height) {
    return lerp(from, to, part) - Point{0, 4 * height * part * (1 - part)};
}

}  // namespace bastide::ui
