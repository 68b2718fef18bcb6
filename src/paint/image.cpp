#include "paint/image.hpp"

#include <algorithm>
#include <array>
#include <new>

namespace bastide::paint {
namespace {

cairo_format_t cairo_format_of(Image::Format format) {
    return format == Image::Format::colour ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8;
}

}  // namespace

Image::Image(int width, int height, Format format)
    : width_(width),
      height_(height),
      stride_(cairo_format_stride_for_width(cairo_format_of(format), width)),
      format_(format),
      storage_(static_cast<std::size_t>(stride_ / 4) * height),
      pixels_(storage_.data()),
      pixman_(pixman_image_create_bits(format == Format::colour ? PIXMAN_a8r8g8b8 : PIXMAN_a8, width, height, pixels_,
                                       stride_)) {
    if (!pixman_) throw std::bad_alloc();
}

Image::Image(int width, int height, void* pixels, int stride)
    : width_(width),
      height_(height),
      stride_(stride),
      pixels_(static_cast<std::uint32_t*>(pixels)),
      pixman_(pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels_, stride)) {
    if (!pixman_) throw std::bad_alloc();
}

CairoSurface Image::surface() const {
    return CairoSurface(
        cairo_image_surface_create_for_data(coverage(0), cairo_format_of(format_), width_, height_, stride_));
}

CairoContext Image::pen() const { return CairoContext(cairo_create(surface().get())); }

Image Image::cut(PixelRect part) const {
    if (part.empty()) return {};
    Image copy(part.width, part.height);
    for (int y = 0; y < part.height; ++y) std::copy_n(colours(part.y + y) + part.x, part.width, copy.colours(y));
    return copy;
}

PixelRect Image::inked_bounds() const {
    int left = width_, top = height_, right = 0, bottom = 0;
    for (int y = 0; y < height_; ++y) {
        const std::uint32_t* row = colours(y);
        int first = 0, last = width_;
        while (first < last && row[first] == 0) ++first;
        while (first < last && row[last - 1] == 0) --last;
        if (first == last) continue;
        left = std::min(left, first);
        right = std::max(right, last);
        top = std::min(top, y);
        bottom = y + 1;
    }
    return right == 0 ? PixelRect{} : PixelRect{left, top, right - left, bottom - top};
}

void set_colour(cairo_t* pen, Rgba colour) {
    cairo_set_source_rgba(pen, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0, colour.a / 255.0);
}

void stroke(cairo_t* pen, const ui::Line& line) {
    for (const ui::Point point : line.points) cairo_line_to(pen, point.x, point.y);
    if (line.points.size() == 1) cairo_close_path(pen);
    // Round ends lengthen each dash by the line's width.
    const double ink = std::max(line.dash - line.width, 0.01F);
    const std::array dashes{ink, std::max(2.0 * line.dash - ink, 0.5)};
    cairo_set_dash(pen, dashes.data(), line.dash > 0 ? 2 : 0, 0);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(pen, line.width);
    set_colour(pen, line.colour);
    cairo_stroke(pen);
}

}  // namespace bastide::paint
