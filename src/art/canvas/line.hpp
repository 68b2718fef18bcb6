// Points, and curves as lists of points. y grows south, so angles run clockwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace bastide::art {

inline constexpr double pi = std::numbers::pi;

struct Point {
    double x = 0, y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    /// A quarter turn clockwise.
    constexpr Point right() const { return {-y, x}; }
    double length() const { return std::sqrt(x * x + y * y); }
    double angle() const { return std::atan2(y, x); }
    Point unit() const { return *this * (1 / std::max(length(), 1e-9)); }
    Point turned(double by) const { return *this * std::cos(by) + right() * std::sin(by); }
};

constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }
constexpr Point raised(Point point, double height) { return {point.x, point.y - height}; }
inline double distance(Point from, Point to) { return (to - from).length(); }
inline Point polar(double angle, double radius = 1) { return {radius * std::cos(angle), radius * std::sin(angle)}; }

/// Rises gently from 0 to 1 as `share` does.
constexpr double ease(double share) {
    share = std::clamp(share, 0., 1.);
    return share * share * (3 - 2 * share);
}

using Line = std::vector<Point>;

/// The points of a curve, which is a function from 0..1, at both its ends and `steps` - 1 places between.
template <class Curve>
Line sample(int steps, Curve curve) {
    Line line;
    line.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) line.push_back(curve(static_cast<double>(step) / steps));
    return line;
}

inline constexpr int curve_steps = 40;
Line bezier(Point from, Point leaving, Point arriving, Point to);
/// A square with very round corners.
Line squircle(Point centre, double radius);

Point tangent(const Line& line, int at);
/// The line moved to its own right.
Line offset(const Line& line, double by);
Line moved(Line line, Point by);
/// The polygon that lies between two lines which run the same way.
Line strip_between(Line one, const Line& other);

}  // namespace bastide::art
