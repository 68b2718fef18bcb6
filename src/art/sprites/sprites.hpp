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
    double size = 1;
    double height = 7.6;  ///< To the eaves, at size 1.
    Tone roof = palette::slate;
};

/// A straight stretch of wall with its merlons on its left. It is placed by its northern end, so that the towers at
/// both ends hide it.
struct Curtain {
    Point at, from, to;
    double height = 5;
};
constexpr Curtain curtain_between(Point from, Point to, double height) {
    return {from.y < to.y ? from : to, from, to, height};
}

/// A flat drawing that stands on `at`.
struct Cutout {
    Point at;
    void (*paint)(Pen& pen, Tone tone, Detail detail);
    Tone tone;
    double size = 1;
    Point bulk;  ///< The half width and the height that cast its shadow.
};

struct Fire {
    Point at;
    double height = 10;
};

/// A standing stone.
struct Menhir {
    Point at;
    double height = 8;
    std::uint32_t seed = 0;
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
void paint(Pen& pen, const Curtain& curtain, Detail detail);
void paint(Pen& pen, const Cutout& cutout, Detail detail);
void paint(Pen& pen, const Fire& fire, Detail detail);
void paint(Pen& pen, const Menhir& menhir, Detail detail);
void paint(Pen& pen, const Bastion& bastion, Detail detail);
void paint(Pen& pen, const Tree& tree, Detail detail);
void paint(Pen& pen, const Beast& beast, Detail detail);
void paint(Pen& pen, const Cross& cross, Detail detail);
void paint(Pen& pen, const Volcano& volcano, Detail detail);
void paint(Pen& pen, const Boulder& boulder, Detail detail);

// These paint opaque shapes, for `paint_soft_shadow`.
void cast_shadow(Pen& pen, const Building& building);
void cast_shadow(Pen& pen, const Tower& tower);
void cast_shadow(Pen& pen, const Curtain& curtain);
void cast_shadow(Pen& pen, const Cutout& cutout);
void cast_shadow(Pen& pen, const Menhir& menhir);
void cast_shadow(Pen& pen, const Tree& tree);
void cast_shadow(Pen& pen, const Beast& beast);
void cast_shadow(Pen& pen, const Volcano& volcano);
void cast_shadow(Pen& pen, const Boulder& boulder);

// These add a silhouette, for a clip.
void add_silhouette(Pen& pen, const Tower& tower);
void add_silhouette(Pen& pen, const Volcano& volcano);

using Sprite =
    std::variant<Building, Tower, Bastion, Tree, Beast, Cross, Volcano, Boulder, Curtain, Cutout, Fire, Menhir>;

/// Sprites in order from north to south, so that nearer ones hide farther ones.
class Scenery {
public:
    void add(const Sprite& sprite);
    /// A landmark, whose parts are listed from back to front in units of its own.
    void add(Point origin, double scale, std::initializer_list<Sprite> parts);
    /// Without the sprites that neither show nor cast a shadow in the rectangle between two corners.
    Scenery showing_in(Point first, Point last) const;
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
