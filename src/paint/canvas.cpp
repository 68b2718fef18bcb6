#include "paint/canvas.hpp"

#include <vector>

namespace bastide::paint {
namespace {

PixmanImage solid_image(Rgba colour) {
    const auto channel = [&](int value) { return static_cast<std::uint16_t>((value * colour.a + 127) / 255 * 257); };
    const pixman_color_t premultiplied{channel(colour.r), channel(colour.g), channel(colour.b), channel(255)};
    return PixmanImage(pixman_image_create_solid_fill(&premultiplied));
}

std::uint32_t shade_between(Rgba top, Rgba bottom, float part) {
    const auto channel = [&](int above, int below) {
        return static_cast<std::uint32_t>(whole((above * top.a * (1 - part) + below * bottom.a * part) / 255));
    };
    return channel(255, 255) << 24 | channel(top.r, bottom.r) << 16 | channel(top.g, bottom.g) << 8 |
           channel(top.b, bottom.b);
}

/// A stretch of a stencil along one axis, and where it goes.
struct Slice {
    int from = 0, to = 0, length = 0;
    bool is_middle = false;
};

/// Calls `take` with the slices that spread `source` pixels from `start` over `length`, and that reach `low` to `high`.
void for_each_slice(int source, int corner, int start, int length, int low, int high, auto take) {
    if (source >= length) return take(Slice{0, start, length});
    const int repeated = source - 2 * corner;
    const int end = start + length - corner;
    take(Slice{0, start, corner});
    for (int at = std::max(start + corner, low); at < std::min(end, high); at += repeated) {
        take(Slice{corner, at, std::min(repeated, end - at), true});
    }
    take(Slice{source - corner, end, corner});
}

}  // namespace

Ink::Ink(Rgba colour) : solid_(solid_image(colour)) {}

Ink::Ink(Rgba top, Rgba bottom, PixelRect rect, PixelRect visible)
    : column_(1, std::max(1, rect.within(visible).height)), first_row_(rect.within(visible).y) {
    for (int y = 0; y < column_.height(); ++y) {
        *column_.colours(y) = shade_between(top, bottom, (first_row_ + y - rect.y + 0.5F) / rect.height);
    }
    pixman_image_set_repeat(column_.pixman(), PIXMAN_REPEAT_NORMAL);
}

void Canvas::skip(std::span<const PixelRect> rects) {
    if (rects.empty()) {
        pixman_image_set_clip_region32(target_.pixman(), nullptr);
        return;
    }
    std::vector<pixman_box32_t> boxes;
    boxes.reserve(rects.size());
    for (const PixelRect rect : rects) {
        if (!rect.empty()) boxes.push_back({rect.x, rect.y, rect.right(), rect.bottom()});
    }
    pixman_box32_t everything{0, 0, target_.width(), target_.height()};
    pixman_region32_t region;
    if (pixman_region32_init_rects(&region, boxes.data(), static_cast<int>(boxes.size())) &&
        pixman_region32_inverse(&region, &region, &everything)) {
        pixman_image_set_clip_region32(target_.pixman(), &region);
    }
    pixman_region32_fini(&region);
}

void Canvas::clear(Rgba colour) {
    pixman_image_composite32(PIXMAN_OP_SRC, solid_image(colour).get(), nullptr, target_.pixman(), 0, 0, 0, 0, 0, 0,
                             target_.width(), target_.height());
}

void Canvas::fill(PixelRect rect, const Ink& ink) {
    const PixelRect shown = rect.within(clip_);
    if (shown.empty()) return;
    pixman_image_composite32(PIXMAN_OP_OVER, ink.pixman(), nullptr, target_.pixman(), 0, shown.y - ink.first_row(), 0,
                             0, shown.x, shown.y, shown.width, shown.height);
}

void Canvas::copy(const Image& image, PixelRect rect, Stretch how) {
    stretch(PIXMAN_OP_SRC, image, rect, nullptr, how);
}

void Canvas::blend(const Image& image, PixelRect rect, float opacity, Stretch how) {
    if (!(opacity > 0)) return;
    const PixmanImage veil = opacity < 1 ? solid_image(art::rgb(0).faded(opacity)) : nullptr;
    stretch(PIXMAN_OP_OVER, image, rect, veil.get(), how);
}

void Canvas::stretch(pixman_op_t operation, const Image& image, PixelRect rect, pixman_image_t* veil, Stretch how) {
    const PixelRect shown = rect.within(clip_);
    if (shown.empty() || image.bounds().empty()) return;
    const auto composite = [&](int from_x, int from_y) {
        pixman_image_composite32(operation, image.pixman(), veil, target_.pixman(), from_x, from_y, 0, 0, shown.x,
                                 shown.y, shown.width, shown.height);
    };
    if (rect.width == image.width() && rect.height == image.height()) {
        return composite(shown.x - rect.x, shown.y - rect.y);
    }

    const double across = static_cast<double>(image.width()) / rect.width;
    const double down = static_cast<double>(image.height()) / rect.height;
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, pixman_double_to_fixed(across), pixman_double_to_fixed(down));
    transform.matrix[0][2] = pixman_double_to_fixed((shown.x - rect.x) * across);
    transform.matrix[1][2] = pixman_double_to_fixed((shown.y - rect.y) * down);
    pixman_image_set_transform(image.pixman(), &transform);
    if (how == Stretch::smooth) pixman_image_set_filter(image.pixman(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(image.pixman(), PIXMAN_REPEAT_PAD);
    composite(0, 0);
    pixman_image_set_transform(image.pixman(), nullptr);
    pixman_image_set_filter(image.pixman(), PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_set_repeat(image.pixman(), PIXMAN_REPEAT_NONE);
}

void Canvas::stencil(const Image& stencil, int x, int y, const Ink& ink) {
    stencil_part(stencil, 0, 0, {x, y, stencil.width(), stencil.height()}, ink);
}

void Canvas::stencil_part(const Image& stencil, int from_x, int from_y, PixelRect rect, const Ink& ink) {
    const PixelRect shown = rect.within(clip_);
    if (shown.empty()) return;
    pixman_image_composite32(PIXMAN_OP_OVER, ink.pixman(), stencil.pixman(), target_.pixman(), 0,
                             shown.y - ink.first_row(), from_x + shown.x - rect.x, from_y + shown.y - rect.y, shown.x,
                             shown.y, shown.width, shown.height);
}

PixelRect Canvas::frame(const Image& stencil, int corner, PixelRect rect, const Ink& ink) {
    for_each_slice(stencil.height(), corner, rect.y, rect.height, clip_.y, clip_.bottom(), [&](Slice row) {
        for_each_slice(stencil.width(), corner, rect.x, rect.width, clip_.x, clip_.right(), [&](Slice column) {
            if (row.is_middle && column.is_middle) return;
            stencil_part(stencil, column.from, row.from, {column.to, row.to, column.length, row.length}, ink);
        });
    });
    return stencil.width() < rect.width && stencil.height() < rect.height ? rect.grown(-corner) : PixelRect{};
}

void Canvas::line(const ui::Line& line) {
    if (clip_.empty()) return;
    if (!pen_ || cairo_status(pen_.get()) != CAIRO_STATUS_SUCCESS) pen_ = target_.pen();
    cairo_surface_mark_dirty(cairo_get_target(pen_.get()));
    cairo_reset_clip(pen_.get());
    cairo_rectangle(pen_.get(), clip_.x, clip_.y, clip_.width, clip_.height);
    cairo_clip(pen_.get());
    stroke(pen_.get(), line);
    cairo_surface_flush(cairo_get_target(pen_.get()));
}

}  // namespace bastide::paint
