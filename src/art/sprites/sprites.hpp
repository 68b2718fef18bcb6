// Whatever stands up from the ground: seen from the south and above, lit from the upper left.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "art/canvas/pen.hpp"

namespace bastide::art {

/// How much a tile's size in pixels can show. Leaving detail out keeps small tiles calm, and quick to paint.
enum class Detail : std::uint8_t {
    coarse,  ///< Flat tones, and a few large houses in bold outline.
    medium,  ///< Many small houses, and merlons.
    fine,    ///< Windows, roof tiles and tufts.
    finest,  ///< Blades of grass, and single stones.
};

constexpr Detail detail_for(int size) {
    return size < 72 ? Detail::coarse : size < 100 ? Detail::medium : size < 220 ? Detail::fine : Detail::finest;
}

/// Where the shadow of one unit of height falls.
inline constexpr Point sun_shadow{.62, .30};
/// How much shorter the ground looks from north to south.
inline constexpr double foreshortening = .78;
/// The light on an upright face, for `lit`.
constexpr double light_on(Point normal) { return -.8 * normal.x + .25 * normal.y; }

enum class BuildingStyle : std::uint8_t { house, timbered, church, belfry, gate };

struct Building {
    Point at;
    double length = 10;  ///< Along the ridge.
    double depth = 7;
    double height = 4.5;  ///< To the eaves.
    double rise = 3.6;    ///< From there to the ridge.
    double yaw = 0;
    Tone roof = palette::roof;
    Tone wall = palette::plaster;
    double hip = 0;  ///< From 0 for gables to 1 for a pyramid.
    BuildingStyle style = BuildingStyle::house;
    bool has_chimney = false;
};

struct Tower {
    Point at;
    bool roofed = true;
};

/// A squat drum that just fills the circle round `at`, so that it can touch its fellows on other tiles.
struct Bastion {
    static constexpr double radius = 6;
    Point at;
};

struct Tree {
    Point at;
    double radius = 4;
    std::uint32_t seed = 0;
};

enum class Breed : std::uint8_t { sheep, pig };

struct Beast {
    Point at;
    Breed breed = Breed::sheep;
    double size = 1;  ///< Negative to face west.
};

struct Cross {
    Point at;
};

struct Volcano {
    Point at;
    double radius = 25;
};

struct Boulder {
    Point at;
    double size = 1;
};

void paint(Pen& pen, const Building& building, Detail detail);
void paint(Pen& pen, const Tower& tower, Detail detail);
void paint(Pen& pen, const Bastion& bastion, Detail detail);
void paint(Pen& pen, const Tree& tree, Detail detail);
void paint(Pen& pen, const Beast& beast, Detail detail);
void paint(Pen& pen, const Cross& cross, Detail detail);
void paint(Pen& pen, const Volcano& volcano, Detail detail);
void paint(Pen& pen, const Boulder& boulder, Detail detail);

// These paint opaque shapes, for `paint_soft_shadow`.
void cast_shadow(Pen& pen, const Building& building);
void cast_shadow(Pen& pen, const Tower& tower);
void cast_shadow(Pen& pen, const Tree& tree);
void cast_shadow(Pen& pen, const Beast& beast);
void cast_shadow(Pen& pen, const Volcano& volcano);
void cast_shadow(Pen& pen, const Boulder& boulder);

// These add a silhouette, for a clip.
void add_silhouette(Pen& pen, const Tower& tower);
void add_silhouette(Pen& pen, const Volcano& volcano);

using Sprite = std::variant<Building, Tower, Bastion, Tree, Beast, Cross, Volcano, Boulder>;

/// Sprites in order from north to south, so that nearer ones hide farther ones.
class Scenery {
public:
    void add(const Sprite& sprite);
    /// A landmark, whose parts are listed from back to front in units of its own.
    void add(Point origin, double scale, std::initializer_list<Sprite> parts);
    void cast_shadows(Pen& pen) const;
    void paint_all(Pen& pen, Detail detail) const;

private:
    struct Placed {
        double foot;
        Point origin;
        double scale;
        Sprite sprite;
    };
    void insert(const Placed& placed);

    std::vector<Placed> sprites_;
};

}  // namespace bastide::art
