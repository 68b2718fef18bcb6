#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "art/canvas/pen.hpp"

namespace bastide::art {

/// Pixels of our own, to draw on with a pen or to set one by one.
class Image {
public:
    Image(int width, int height, cairo_format_t format);

    Pen& pen() { return pen_; }
    /// A row of a 32-bit image.
    std::span<std::uint32_t> pixels(int y);
    /// A row of a mask.
    std::span<std::uint8_t> levels(int y);
    /// Makes this what `other` next paints with, one pixel to each of its units.
    void dip(Pen& other, cairo_extend_t beyond = CAIRO_EXTEND_NONE);
    /// Paints it with its corner at the origin of `other`.
    void lay(Pen& other);
    /// Paints a tone through this mask.
    void stencil(Pen& other, Tone tone, double opacity);

private:
    unsigned char* row(int y);

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
    Pen pen_;
};

/// Lays all that `cast` paints as one blurred shadow, no darker where its shapes overlap.
/// `blur` is in the pen's units, which must not be turned.
void paint_soft_shadow(Pen& pen, double blur, double opacity, const std::function<void(Pen&)>& cast);

}  // namespace bastide::art
