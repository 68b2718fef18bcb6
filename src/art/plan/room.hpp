#pragma once

#include <vector>

#include "art/plan/skeleton.hpp"

namespace bastide::art {

/// For each point of a region, to the nearest unit: how far it is from the region's border or the tile's edge.
class Room {
public:
    /// `overhang` is how far the region is taken to go on beyond the tile's edge.
    template <class Inside>
    explicit Room(Inside inside, float overhang = 0) : room_(side * side, overhang) {
        for (int y = 1; y < side - 1; ++y)
            for (int x = 1; x < side - 1; ++x) room_[y * side + x] = inside(Point{x - .5, y - .5}) ? side : 0;
        spread();
    }

    double at(Point point) const;
    /// Takes a disc out of the region.
    void take(Point centre, double radius);
    /// Takes out all but a disc, without lessening the room inside it.
    void confine(Point centre, double radius);
    /// The point with most room; among those that have `enough`, the nearest to `near`.
    Point roomiest(double enough = side, Point near = tile_centre) const;

private:
    static constexpr int side = 102;  ///< A cell for each unit, and a margin.
    static Point middle(int cell);
    void spread();

    std::vector<float> room_;
};

/// The room that is left round the landmarks and badges, each taken at a share of its radius.
Room without_props(Room room, const Skeleton& skeleton, double share = 1);

}  // namespace bastide::art
