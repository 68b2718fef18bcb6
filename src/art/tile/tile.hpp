// The steps that paint a tile, in the order that they run. All work in tile units.
#pragma once

#include <vector>

#include "art/canvas/dice.hpp"
#include "art/canvas/pen.hpp"
#include "art/plan/plan.hpp"
#include "art/sprites/sprites.hpp"

namespace bastide::art {

/// One tile in the making. The steps paint the ground at once, and gather what stands on it for later.
struct Easel {
    Pen& pen;
    const Plan& plan;
    Detail detail;
    std::uint32_t seed;
    Scenery city;     ///< Behind the walls.
    Scenery country;  ///< In front of them.

    /// Each step rolls its own dice, so that the detail which comes with zooming moves no tree or house.
    Dice dice(std::uint32_t step) const { return Dice(seed + step); }
};

void paint_fields(Easel& easel);
void paint_rivers(Easel& easel);
void paint_roads(Easel& easel);
/// The stretch of a city that another passes over.
void paint_underpass(Easel& easel);
void paint_crossings(Easel& easel);
void paint_cities(Easel& easel);
void paint_landmarks(Easel& easel);
void add_towers(Easel& easel);
/// Over all else, on the City's tiles.
void paint_carcassonne(Easel& easel);
void cast_wall_shadow(Pen& pen, const Wall& wall);
void paint_rampart(Pen& pen, const Wall& wall, Detail detail);

/// The badges as they show on a tile of `size` pixels. They carry rules, so they shrink more slowly than the tile.
std::vector<Prop> shown_badges(const Plan& plan, int size);

std::vector<Tower> towers_of(const Plan& plan);
/// One in each corner where a wall ends. It is whole, because a tile cannot know which neighbours would complete it.
std::vector<Bastion> bastions_of(const Plan& plan);

/// In a wall that runs `along`.
Building gatehouse(Point at, Point along);
/// `street` is 1 or -1, for the way that it is turned.
Building town_house(Dice& dice, Point at, double scale, double street, Detail detail);
/// A round basin of water.
void paint_fountain(Pen& pen, Point centre, double radius);

/// Paints a tile without its washes.
void paint_tile(Pen& pen, const TilePicture& tile, int size);

}  // namespace bastide::art
