#include "art/canvas/line.hpp"

namespace bastide::art {

Line bezier(Point from, Point leaving, Point arriving, Point to) {
    return sample(curve_steps, [&](double done) {
        const double left = 1 - done;
        return from * (left * left * left) + leaving * (3 * left * left * done) + arriving * (3 * left * done * done) +
               to * (done * done * done);
    });
}

Line squircle(Point centre, double radius) {
    return sample(64, [&](double share) {
        const Point heading = polar(2 * pi * share);
        const Point squared{heading.x * heading.x, heading.y * heading.y};
        return centre + heading * (radius * .9 / std::sqrt(squared.length()));
    });
}

Point tangent(const Line& line, int at) {
    const int last = static_cast<int>(line.size()) - 1;
    return (line[std::min(at + 1, last)] - line[std::max(at - 1, 0)]).unit();
}

Line offset(const Line& line, double by) {
    Line beside = line;
    for (int at = 0; at < std::ssize(line); ++at) beside[at] = line[at] + tangent(line, at).right() * by;
    return beside;
}

Line moved(Line line, Point by) {
    for (Point& point : line) point = point + by;
    return line;
}

Line strip_between(Line one, const Line& other) {
    one.insert(one.end(), other.rbegin(), other.rend());
    return one;
}

}  // namespace bastide::art
