// What to draw and where, as data: shapes, text and the keys of pictures, from back to front.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "art/picture.hpp"
#include "ui/geometry.hpp"

namespace bastide::ui {

using art::Rgba;

enum class Face : std::uint8_t { serif, italic, sans, bold };  ///< EB Garamond twice, then Noto Sans twice.

struct Font {
    Face face = Face::serif;
    float size = 20;  ///< The em, in logical units.
    friend constexpr bool operator==(Font, Font) = default;
};

/// Measures text as it will be drawn; `paint` fills it in.
class TextMeasure {
public:
    virtual ~TextMeasure() = default;
    /// The width of one line in logical units, when a unit is `scale` pixels. Layout asks often, so it must be quick.
    virtual float width(std::string_view text, Font font, float scale) const = 0;
};

/// One line of plain UTF-8, in any script. It runs from left to right, but for what `isolated` has marked off.
struct Text {
    std::string text;
    Point baseline;  ///< Its left end.
    Font font;
    Rgba colour;
};

/// A rounded rectangle; a radius of half its side makes a disc. Colours left unset are not drawn.
struct Box {
    Rect rect;
    float radius = 0;
    Rgba fill;
    std::optional<Rgba> fill_below;  ///< Makes the fill a gradient from top to bottom.
    Rgba border;                     ///< Lies inside `rect`.
    float border_width = 1;
    Rgba shadow;  ///< A soft shadow, or in a bright colour a glow, seen only outside `rect`.
    float shadow_blur = 6;
    float shadow_drop = 3;
};

/// Straight strokes with round ends.
struct Line {
    std::vector<Point> points;
    Rgba colour;
    float width = 1;
    float dash = 0;  ///< The length of a dash and of a gap; 0 is solid.
};

struct Sprite {
    art::Picture picture;
    Rect rect;
    float opacity = 1;
    bool passing = false;  ///< Its size is changing from frame to frame, so a copy of another size will do.
    art::Style style = art::Style::painted;
};

/// Where cells lie. At rest, `tile_size` is a whole number of pixels.
struct Grid {
    Point origin;  ///< The north-west corner of cell 0,0.
    float tile_size = 88;
    bool zooming = false;  ///< So no picture is worth painting at this very size.

    constexpr Rect rect(Cell cell) const {
        return {origin.x + cell.x * tile_size, origin.y + cell.y * tile_size, tile_size, tile_size};
    }
};

/// Tiles laid edge to edge. Painted ones have a cardboard edge and one soft shadow round them all.
struct Tiles {
    struct Laid {
        Cell cell;
        art::TilePicture picture;
    };
    Grid grid;
    std::vector<Laid> tiles;
    bool shows_seams = false;  ///< Line art always does.
    art::Style style = art::Style::painted;
};

/// A feature lit up: a pale wash over its segments, and a rim round them all that does not cross the seams.
struct Outline {
    struct Part {
        Tile tile;
        SegmentIndex segment{};
    };
    Grid grid;
    std::vector<Part> parts;
    Rgba rim;
    Rgba wash;
    float opacity = 1;
};

/// Limits what follows to a rectangle, or with none lifts the limit.
struct Clip {
    std::optional<Rect> rect;
};

using Shape = std::variant<Text, Box, Line, Sprite, Tiles, Outline, Clip>;

struct Scene {
    Size size;
    float scale = 1;  ///< Pixels to a logical unit.
    std::vector<Shape> shapes;
    std::vector<Sprite> upcoming;  ///< Not shown, but worth painting now: the tile in hand, in each rotation.
};

}  // namespace bastide::ui
