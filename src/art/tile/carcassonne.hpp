// The parts of the City of Carcassonne, in units of the whole.
#pragma once

#include "art/plan/carcassonne.hpp"
#include "art/tile/tile.hpp"

namespace bastide::art {

/// An upright rectangle.
struct Lot {
    Point first, last;

    Point middle() const { return between(first, last, .5); }
    bool holds(Point point, double margin = 0) const {
        return point.x > first.x - margin && point.x < last.x + margin && point.y > first.y - margin &&
               point.y < last.y + margin;
    }
};

/// What a quarter is known by, from far off.
struct QuarterLook {
    Tone street, court, roof, wall;
    Lot landmark;  ///< The ground that its great building takes up or hides.
    void (*build)(Scenery& scenery, Point middle, Detail detail);
};
const QuarterLook& look_of(Quarter quarter);

/// Those of both rings.
std::vector<Tower> carcassonne_towers();

}  // namespace bastide::art
