// Line art in the manner of a woodcut map. Tiles are cut from the same plans that the painted ones follow.
#pragma once

#include <functional>

#include "art/pieces/pieces.hpp"
#include "art/plan/plan.hpp"

namespace bastide::art::woodcut {

inline constexpr Tone black = 0x000000, white = 0xFFFFFF;

/// `size` is in pixels, of which `scale` make a logical unit.
void cut_tile(Pen& pen, const TilePicture& tile, int size, double scale);
void cut_figure(Pen& pen, FigurePicture figure);
void cut_emblem(Pen& pen, Colour colour);
void cut_surface(Pen& pen, SurfacePicture surface, Sheet sheet);

/// A small picture as paths, which are printed in this order. A building's origin is the middle of its foot.
struct Block {
    std::string_view body;    ///< White, with an outline.
    std::string_view solids;  ///< Black.
    std::string_view lines;
    std::string_view lights;  ///< White again.
};

/// Prints in tile units.
struct Press {
    Pen& pen;
    /// The thinnest line. It grows as tiles shrink, so that a copier still sees it.
    double hair;

    /// `halo` is the white that is kept round it.
    void print(const Block& block, Point at, double scale = 1, double halo = 0, bool mirrored = false) const;
    /// A heavy line, with battlements on its left, but for those within `bare` of the tile's centre.
    void rampart(const Line& line, double bare = 0) const;
};

/// Where houses may be built.
struct Town {
    Point first, last;                     ///< The corners of a rectangle round it.
    std::function<bool(Point)> is_ground;  ///< Clear of walls and edges.
    std::vector<Prop> taken;               ///< Discs.
};
/// Houses wherever they fit, and cobbles between them. Only what reaches the tile at `corner` is printed.
void cut_town(const Press& press, const Town& town, std::uint32_t seed, Point corner = {});

void cut_fields(const Press& press, const Plan& plan, const TilePicture& tile, std::span<const Prop> badges);
void cut_ways(const Press& press, const Plan& plan);
void cut_crossings(const Press& press, const Plan& plan);
void cut_cities(const Press& press, const Plan& plan, std::span<const Prop> badges, std::uint32_t seed);
void cut_landmarks(const Press& press, const Plan& plan);
void cut_carcassonne(const Press& press, Point corner);

extern const Block town_gate, great_church;

/// Points `spacing` apart along a line, or as near to that as leaves half a step at each end.
std::vector<Crossing> steps_along(const Line& line, double spacing);

}  // namespace bastide::art::woodcut
