#pragma once

#include <cairo.h>
#include <pixman.h>

#include <cstdint>
#include <vector>

#include "paint/owned.hpp"
#include "paint/pixel_rect.hpp"

namespace bastide::paint {

using art::Rgba;
using CairoContext = Owned<cairo_t, cairo_destroy>;
using CairoSurface = Owned<cairo_surface_t, cairo_surface_destroy>;
using PixmanImage = Owned<pixman_image_t, pixman_image_unref>;

/// Pixels in memory, which cairo can draw on and pixman can composite. A new one is transparent.
class Image {
public:
    enum class Format : std::uint8_t {
        colour,   ///< A 32-bit ARGB word for each pixel, premultiplied.
        stencil,  ///< A byte of coverage for each pixel.
    };

    /// pixman silently paints nothing of a larger image, and cairo refuses one.
    static constexpr int longest_side = 32'766;

    Image() = default;
    Image(int width, int height, Format format = Format::colour);
    /// Colour pixels that belong to the caller. `stride` is in bytes.
    Image(int width, int height, void* pixels, int stride);

    int width() const { return width_; }
    int height() const { return height_; }
    int stride() const { return stride_; }
    PixelRect bounds() const { return {0, 0, width_, height_}; }
    std::size_t bytes() const { return sizeof(Image) + static_cast<std::size_t>(stride_) * height_; }

    std::uint32_t* colours(int y) const { return pixels_ + static_cast<std::size_t>(y) * stride_ / 4; }
    std::uint8_t* coverage(int y) const { return reinterpret_cast<std::uint8_t*>(colours(y)); }

    pixman_image_t* pixman() const { return pixman_.get(); }
    /// These two share the pixels, and must not outlive them.
    CairoSurface surface() const;
    CairoContext pen() const;

    /// A copy of part of a colour image.
    Image cut(PixelRect part) const;
    /// The smallest rectangle that holds every pixel of a colour image that shows.
    PixelRect inked_bounds() const;

private:
    int width_ = 0, height_ = 0, stride_ = 0;
    Format format_ = Format::colour;
    std::vector<std::uint32_t> storage_;
    std::uint32_t* pixels_ = nullptr;
    PixmanImage pixman_;
};

void set_colour(cairo_t* pen, Rgba colour);

/// Strokes a line whose points and lengths are in the pen's units.
void stroke(cairo_t* pen, const ui::Line& line);

}  // namespace bastide::paint
