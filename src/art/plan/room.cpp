#include "art/plan/room.hpp"

#include <limits>

namespace bastide::art {

Point Room::middle(int cell) {
    const int row = cell / side;
    return {cell % side - .5, row - .5};
}

/// A chamfer distance transform: one sweep down and one up.
void Room::spread() {
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    float* room = room_.data();
    const auto lower = [room](int cell, int way) {
        if (room[cell] == 0) return;
        const float straight = std::min(room[cell - way], room[cell - way * side]) + 1;
        const float slanting = std::min(room[cell - way * side - 1], room[cell - way * side + 1]) + diagonal;
        room[cell] = std::min(room[cell], std::min(straight, slanting));
    };
    for (int y = 1; y < side - 1; ++y)
        for (int x = 1; x < side - 1; ++x) lower(y * side + x, 1);
    for (int y = side - 2; y > 0; --y)
        for (int x = side - 2; x > 0; --x) lower(y * side + x, -1);
    for (int at = 0; at < side; ++at)
        for (int margin : {at, (side - 1) * side + at, at * side, at * side + side - 1}) room[margin] = 0;
}

double Room::at(Point point) const {
    const auto line = [](double units) { return static_cast<int>(std::clamp(units + 1, 0., side - 1.)); };
    return room_[line(point.y) * side + line(point.x)];
}

void Room::take(Point centre, double radius) {
    for (int cell = 0; cell < side * side; ++cell)
        if (room_[cell] > 0) room_[cell] = std::min<float>(room_[cell], distance(middle(cell), centre) - radius);
}

void Room::confine(Point centre, double radius) {
    for (int cell = 0; cell < side * side; ++cell)
        if (room_[cell] > 0 && distance(middle(cell), centre) > radius) room_[cell] = 0;
}

Point Room::roomiest(double enough, Point near) const {
    constexpr double pull = .03;
    Point best = near;
    double highest = std::numeric_limits<double>::lowest();
    for (int cell = 0; cell < side * side; ++cell) {
        const double room = std::min<double>(room_[cell], enough);
        if (room <= 0 || room <= highest) continue;
        if (const double score = room - pull * distance(middle(cell), near); score > highest) {
            highest = score;
            best = middle(cell);
        }
    }
    return best;
}

Room without_props(Room room, const Skeleton& skeleton, double share) {
    for (const Prop& prop : skeleton.props)
        if (prop.kind != PropKind::monastery) room.take(prop.at, prop.radius * share);
    return room;
}

}  // namespace bastide::art
