// Points and rectangles in logical units: the window is laid out as if it had about 1280 by 720 of them.
#pragma once

#include <algorithm>
#include <cmath>

namespace bastide::ui {

struct Point {
    float x = 0, y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::hypot(x, y); }
    friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point lerp(Point from, Point to, float part) { return from + (to - from) * part; }

struct Size {
    float width = 0, height = 0;
    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    float x = 0, y = 0, width = 0, height = 0;

    static constexpr Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    static constexpr Rect around(Point centre, float side) { return around(centre, side, side); }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(float all) const { return inset(all, all); }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr bool contains(Rect other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }
    constexpr bool overlaps(Rect other) const {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }
    constexpr Rect joined(Rect other) const {
        const float left = std::min(x, other.x);
        const float top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    /// Moved as little as will bring it inside `bounds`.
    constexpr Rect kept_in(Rect bounds) const {
        return {std::max(bounds.x, std::min(x, bounds.right() - width)),
                std::max(bounds.y, std::min(y, bounds.bottom() - height)), width, height};
    }

    // Each cuts a strip off this rectangle and returns it, then drops `gap` more.
    constexpr Rect cut_top(float amount, float gap = 0) {
        const Rect strip{x, y, width, amount};
        y += amount + gap;
        height -= amount + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float amount, float gap = 0) {
        const Rect strip{x, bottom() - amount, width, amount};
        height -= amount + gap;
        return strip;
    }
    constexpr Rect cut_left(float amount, float gap = 0) {
        const Rect strip{x, y, amount, height};
        x += amount + gap;
        width -= amount + gap;
        return strip;
    }
    constexpr Rect cut_right(float amount, float gap = 0) {
        const Rect strip{right() - amount, y, amount, height};
        width -= amount + gap;
        return strip;
    }
    /// One of `count` equal columns with `gap` between them.
    constexpr Rect column(int number, int count, float gap) const {
        const float each = (width - gap * (count - 1)) / count;
        return {x + number * (each + gap), y, each, height};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace bastide::ui
