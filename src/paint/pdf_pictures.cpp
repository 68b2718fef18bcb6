#include "paint/pdf_pictures.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <tuple>

#include "art/draw.hpp"
#include "paint/image_files.hpp"

namespace bastide::paint {
namespace {

bool has_no_transparency(const Image& image) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span<const std::uint32_t> row(image.colours(y), image.width());
        if (std::ranges::any_of(row, [](std::uint32_t colour) { return colour >> 24 != 255; })) return false;
    }
    return true;
}

void attach(cairo_surface_t* picture, const char* type, std::string_view bytes) {
    auto kept = std::make_unique<std::string>(bytes);
    const cairo_status_t status = cairo_surface_set_mime_data(
        picture, type, reinterpret_cast<const unsigned char*>(kept->data()), kept->size(),
        [](void* owned) { delete static_cast<std::string*>(owned); }, kept.get());
    if (status == CAIRO_STATUS_SUCCESS) std::ignore = kept.release();
}

}  // namespace

CairoSurface for_pdf(const Image& image) {
    const bool is_solid = has_no_transparency(image);
    CairoSurface copy(
        cairo_image_surface_create(is_solid ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, image.width(), image.height()));
    {
        const CairoContext pen(cairo_create(copy.get()));
        cairo_set_source_surface(pen.get(), image.surface().get(), 0, 0);
        cairo_paint(pen.get());
    }
    if (!is_solid) return copy;
    // Should this fail, cairo stores the pixels themselves.
    if (const auto jpeg = jpeg_of(image)) attach(copy.get(), CAIRO_MIME_TYPE_JPEG, *jpeg);
    return copy;
}

void name_for_pdf(cairo_surface_t* picture, std::string_view name) { attach(picture, CAIRO_MIME_TYPE_UNIQUE_ID, name); }

void place_picture(cairo_t* pen, cairo_surface_t* picture, ui::Rect rect, float opacity) {
    // A scale of nothing would spoil the pen for the rest of the document.
    if (!(rect.width > 0 && rect.height > 0)) return;
    cairo_save(pen);
    cairo_translate(pen, rect.x, rect.y);
    cairo_scale(pen, rect.width / cairo_image_surface_get_width(picture),
                rect.height / cairo_image_surface_get_height(picture));
    cairo_set_source_surface(pen, picture, 0, 0);
    cairo_paint_with_alpha(pen, opacity);
    cairo_restore(pen);
}

void LineArtStore::place(cairo_t* pen, const art::Picture& picture, ui::Rect rect) {
    constexpr float fineness = 4;  // cairo keeps a 256th of a pixel, and a tile's lines are a hundredth of its side
    const PixelRect size = snapped(rect, fineness);
    if (size.empty()) return;
    const Subject subject{motif_of(picture, art::Style::line_art), size.width, size.height, fineness};
    CairoSurface& recording = recordings_[subject];
    if (!recording) {
        const cairo_rectangle_t bounds{0, 0, static_cast<double>(size.width), static_cast<double>(size.height)};
        recording.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds));
        art::draw_line_art(CairoContext(cairo_create(recording.get())).get(), picture, size.width, size.height,
                           fineness);
    }
    cairo_save(pen);
    cairo_translate(pen, rect.x, rect.y);
    cairo_scale(pen, rect.width / size.width, rect.height / size.height);
    cairo_set_source_surface(pen, recording.get(), 0, 0);
    cairo_paint(pen);
    cairo_restore(pen);
}

}  // namespace bastide::paint
