// From logical units to whole pixels.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

#include "ui/scene.hpp"

namespace bastide::paint {

struct PixelPoint {
    int x = 0, y = 0;
};

struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr PixelRect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr PixelRect within(PixelRect bounds) const {
        const int left = std::max(x, bounds.x);
        const int top = std::max(y, bounds.y);
        return {left, top, std::min(right(), bounds.right()) - left, std::min(bottom(), bounds.bottom()) - top};
    }
    constexpr bool overlaps(PixelRect other) const { return !within(other).empty(); }
    friend constexpr auto operator<=>(PixelRect, PixelRect) = default;
};

/// The nearest whole pixel. What is absurdly far away, or not a number, stays far away without overflowing.
inline int whole(double pixels) {
    constexpr double far_away = 1 << 24;
    return static_cast<int>(std::floor(pixels > -far_away ? std::min(pixels, far_away) + 0.5 : -far_away));
}

/// The size is rounded apart from the corner, so that a moving shape keeps it.
inline PixelRect snapped(ui::Rect rect, float scale) {
    const auto length = [scale](float units) { return units > 0 ? std::max(1, whole(units * scale)) : 0; };
    return {whole(rect.x * scale), whole(rect.y * scale), length(rect.width), length(rect.height)};
}

/// Cells in pixels. Neighbours share their edges exactly, whatever the size of a tile.
class PixelGrid {
public:
    PixelGrid(const ui::Grid& grid, float scale)
        : west_(grid.origin.x * scale), north_(grid.origin.y * scale), step_(grid.tile_size * scale) {
        constexpr double rounding_error = 0.01;
        if (std::abs(step_ - whole(step_)) < rounding_error) step_ = whole(step_);
    }

    int tile_size() const { return std::max(1, whole(step_)); }

    PixelRect rect(Cell cell) const {
        const int left = whole(west_ + cell.x * step_);
        const int top = whole(north_ + cell.y * step_);
        return {left, top, whole(west_ + (cell.x + 1) * step_) - left, whole(north_ + (cell.y + 1) * step_) - top};
    }

private:
    double west_, north_, step_;
};

}  // namespace bastide::paint
