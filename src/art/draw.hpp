#pragma once

#include <cairo.h>

#include "art/picture.hpp"

namespace bastide::art {

/// Draws a picture into the rectangle from 0,0 to width,height of an image surface, whose units are pixels.
/// `scale` is the pixels to a logical unit, for the line widths and grain of surfaces.
/// Threads may draw at once, each with a context of its own.
void draw(cairo_t* context, const Picture& picture, int width, int height, float scale);

/// The same in pure black and white, and only as paths, so any surface will do. A tile's `copy` changes nothing.
void draw_line_art(cairo_t* context, const Picture& picture, int width, int height, float scale);

/// Lays the tile's washes over a picture of it that was drawn without them, which is far quicker than drawing anew.
void draw_washes(cairo_t* context, const TilePicture& tile, int size);

}  // namespace bastide::art
