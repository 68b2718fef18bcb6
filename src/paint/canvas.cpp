#include "paint/canvas.hpp"

#include <new>
#include <vector>

namespace bastide::paint {
namespace {

PixmanImage solid_image(Rgba colour) {
    const auto channel = [&](int value) { return static_cast<std::uint16_t>((value * colour.a + 127) / 255 * 257); };
    const pixman_color_t premultiplied{channel(colour.r), channel(colour.g), channel(colour.b), channel(255)};
    return PixmanImage(pixman_image_create_solid_fill(&premultiplied));
}

PixmanImage another_hold_on(pixman_image_t* image) {
    return PixmanImage(image != nullptr ? pixman_image_ref(image) : nullptr);
}

/// With no `pixels`, it has its own.
PixmanImage colour_image(int width, int height, std::uint32_t* pixels, int stride) {
    PixmanImage image(pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, stride));
    if (!image) throw std::bad_alloc();
    return image;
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

Ink::Ink(Rgba colour) : colours_(solid_image(colour)) {}

Ink::Ink(Rgba top, Rgba bottom, PixelRect rect, PixelRect visible) : first_row_(rect.within(visible).y) {
    const int height = std::max(1, rect.within(visible).height);
    colours_ = colour_image(1, height, nullptr, 0);
    std::uint32_t* column = pixman_image_get_data(pixman());
    for (int y = 0; y < height; ++y)
        column[y] = shade_between(top, bottom, (first_row_ + y - rect.y + 0.5F) / rect.height);
    pixman_image_set_repeat(pixman(), PIXMAN_REPEAT_NORMAL);
}

void Canvas::skip(std::span<const PixelRect> rects) {
    std::vector<pixman_box32_t> boxes;
    boxes.reserve(rects.size());
    for (const PixelRect rect : rects) {
        if (!rect.empty()) boxes.push_back({rect.x, rect.y, rect.right(), rect.bottom()});
    }
    pixman_box32_t everything{0, 0, target_.width(), target_.height()};
    pixman_region32_t region;
    open_ = {bounds()};
    if (pixman_region32_init_rects(&region, boxes.data(), static_cast<int>(boxes.size())) &&
        pixman_region32_inverse(&region, &region, &everything)) {
        int count = 0;
        const pixman_box32_t* first = pixman_region32_rectangles(&region, &count);
        open_.clear();
        for (const pixman_box32_t& box : std::span(first, count))
            open_.push_back({box.x1, box.y1, box.x2 - box.x1, box.y2 - box.y1});
    }
    pixman_region32_fini(&region);
}

void Canvas::composite(pixman_op_t operation, pixman_image_t* source, PixelPoint from, pixman_image_t* mask,
                       PixelPoint through, PixelRect rect) {
    const PixelRect shown = rect.within(clip_);
    if (shown.empty()) return;
    for (const PixelRect open : open_) {
        const PixelRect part = shown.within(open);
        if (part.empty()) continue;
        marks_.push_back({part, Composite{operation,
                                          another_hold_on(source),
                                          another_hold_on(mask),
                                          {from.x - rect.x, from.y - rect.y},
                                          {through.x - rect.x, through.y - rect.y}}});
    }
}

void Canvas::paint(const Composite& composite, PixelRect part) {
    const auto& [operation, source, mask, from, through] = composite;
    pixman_image_composite32(operation, source.get(), mask.get(), target_.pixman(), from.x + part.x, from.y + part.y,
                             through.x + part.x, through.y + part.y, part.x, part.y, part.width, part.height);
}

void Canvas::finish() {
    constexpr int band_height = 64;
    for (PixelRect band{0, 0, target_.width(), band_height}; band.y < target_.height(); band.y += band_height) {
        for (const Mark& mark : marks_) {
            if (mark.rect.y >= band.bottom() || mark.rect.bottom() <= band.y) continue;
            std::visit([&](const auto& what) { paint(what, mark.rect.within(band)); }, mark.what);
        }
    }
    marks_.clear();
}

void Canvas::clear(Rgba colour) { composite(PIXMAN_OP_SRC, solid_image(colour).get(), {}, nullptr, {}, bounds()); }

void Canvas::fill(PixelRect rect, const Ink& ink) {
    rect = rect.within(clip_);
    composite(PIXMAN_OP_OVER, ink.pixman(), {0, rect.y - ink.first_row()}, nullptr, {}, rect);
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
    if (rect.width == image.width() && rect.height == image.height())
        return composite(operation, image.pixman(), {}, veil, {}, rect);

    const double across = static_cast<double>(image.width()) / rect.width;
    const double down = static_cast<double>(image.height()) / rect.height;
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, pixman_double_to_fixed(across), pixman_double_to_fixed(down));
    transform.matrix[0][2] = pixman_double_to_fixed((shown.x - rect.x) * across);
    transform.matrix[1][2] = pixman_double_to_fixed((shown.y - rect.y) * down);
    const PixmanImage stretched = colour_image(image.width(), image.height(), image.colours(0), image.stride());
    pixman_image_set_transform(stretched.get(), &transform);
    if (how == Stretch::smooth) pixman_image_set_filter(stretched.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(stretched.get(), PIXMAN_REPEAT_PAD);
    composite(operation, stretched.get(), {}, veil, {}, shown);
}

void Canvas::stencil(const Image& stencil, int x, int y, const Ink& ink) {
    stencil_part(stencil, 0, 0, {x, y, stencil.width(), stencil.height()}, ink);
}

void Canvas::stencil_part(const Image& stencil, int from_x, int from_y, PixelRect rect, const Ink& ink) {
    const PixelRect shown = rect.within(clip_);
    composite(PIXMAN_OP_OVER, ink.pixman(), {0, shown.y - ink.first_row()}, stencil.pixman(),
              {from_x + shown.x - rect.x, from_y + shown.y - rect.y}, shown);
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
    if (line.points.empty()) return;
    ui::Rect reach = ui::Rect::around(line.points.front(), 0);
    for (const ui::Point point : line.points) reach = reach.joined(ui::Rect::around(point, line.width + 4));
    const int left = whole(reach.x), top = whole(reach.y);
    const PixelRect shown =
        PixelRect{left, top, whole(reach.right()) - left, whole(reach.bottom()) - top}.within(clip_);
    if (!shown.empty()) marks_.push_back({shown, line});
}

void Canvas::paint(const ui::Line& line, PixelRect part) {
    if (!pen_ || cairo_status(pen_.get()) != CAIRO_STATUS_SUCCESS) pen_ = target_.pen();
    cairo_surface_mark_dirty(cairo_get_target(pen_.get()));
    cairo_reset_clip(pen_.get());
    cairo_rectangle(pen_.get(), part.x, part.y, part.width, part.height);
    cairo_clip(pen_.get());
    stroke(pen_.get(), line);
    cairo_surface_flush(cairo_get_target(pen_.get()));
}

}  // namespace bastide::paint
