#include "art/canvas/image.hpp"

#include <new>
#include <vector>

namespace bastide::art {
namespace {

/// A box blur of `count` levels that lie `step` bytes apart.
void blur_run(std::uint8_t* levels, int count, std::ptrdiff_t step, int radius, std::vector<int>& sums) {
    for (int at = 0; at < count + 2 * radius; ++at)
        sums[at + 1] = sums[at] + levels[std::clamp(at - radius, 0, count - 1) * step];
    const int share = 65536 / (2 * radius + 1);
    for (int at = 0; at < count; ++at) levels[at * step] = (sums[at + 2 * radius + 1] - sums[at]) * share >> 16;
}

void blur_mask(Image& mask, int size, int radius) {
    std::vector<int> sums(size + 2 * radius + 1);
    std::uint8_t* first = mask.levels(0).data();
    const std::ptrdiff_t stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, size);
    for (int pass = 0; pass < (radius > 2 ? 2 : 1); ++pass) {
        for (int y = 0; y < size; ++y) blur_run(first + y * stride, size, 1, radius, sums);
        for (int x = 0; x < size; ++x) blur_run(first + x, size, stride, radius, sums);
    }
}

}  // namespace

Image::Image(int width, int height, cairo_format_t format)
    : surface_(cairo_image_surface_create(format, width, height), cairo_surface_destroy),
      context_(cairo_create(surface_.get()), cairo_destroy),
      pen_(context_.get()) {
    // cairo reports failure by an object that draws nothing, and has no pixels for `row` to give.
    if (cairo_status(context_.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
}

unsigned char* Image::row(int y) {
    cairo_surface_flush(surface_.get());
    return cairo_image_surface_get_data(surface_.get()) + y * cairo_image_surface_get_stride(surface_.get());
}

std::span<std::uint32_t> Image::pixels(int y) { return {reinterpret_cast<std::uint32_t*>(row(y)), levels(y).size()}; }

std::span<std::uint8_t> Image::levels(int y) {
    return {row(y), static_cast<std::size_t>(cairo_image_surface_get_width(surface_.get()))};
}

void Image::dip(Pen& other, cairo_extend_t beyond) {
    cairo_surface_mark_dirty(surface_.get());
    cairo_set_source_surface(other.context(), surface_.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(other.context()), beyond);
}

void Image::lay(Pen& other) {
    const Frame frame(other);
    dip(other);
    cairo_paint(other.context());
}

void Image::stencil(Pen& other, Tone tone, double opacity) {
    cairo_surface_mark_dirty(surface_.get());
    cairo_set_source_rgba(other.context(), tone.red, tone.green, tone.blue, opacity);
    cairo_mask_surface(other.context(), surface_.get(), 0, 0);
}

void paint_soft_shadow(Pen& pen, double blur, double opacity, const std::function<void(Pen&)>& cast) {
    cairo_matrix_t units;
    cairo_get_matrix(pen.context(), &units);
    const Frame frame(pen);
    cairo_identity_matrix(pen.context());
    Point first, last;
    cairo_clip_extents(pen.context(), &first.x, &first.y, &last.x, &last.y);
    const auto size = static_cast<int>(std::ceil(std::max(last.x - first.x, last.y - first.y)));
    if (size == 0) return;

    Image mask(size, size, CAIRO_FORMAT_A8);
    cairo_translate(mask.pen().context(), -first.x, -first.y);
    cairo_transform(mask.pen().context(), &units);
    cairo_set_tolerance(mask.pen().context(), .4);
    cast(mask.pen());
    if (const auto radius = static_cast<int>(std::lround(blur * units.xx)); radius > 0) blur_mask(mask, size, radius);
    cairo_translate(pen.context(), first.x, first.y);
    mask.stencil(pen, palette::shadow, opacity);
}

}  // namespace bastide::art
