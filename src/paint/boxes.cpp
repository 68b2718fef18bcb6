#include "paint/boxes.hpp"

#include <cmath>

namespace bastide::paint {
namespace {

constexpr int widest_blur = 256;
constexpr float largest_radius = 2048;

/// How far a shadow spreads outside its box.
int margin_of(const Boxes::Part& part) { return 2 * part.blur + std::abs(part.drop); }

/// From a point, given from the box's centre, to the box's edge: negative inside.
float distance_to_edge(const Boxes::Part& part, float x, float y) {
    const float across = std::abs(x) - part.width / 2.0F + part.radius;
    const float down = std::abs(y) - part.height / 2.0F + part.radius;
    const bool at_corner = across > 0 && down > 0;
    return (at_corner ? std::sqrt(across * across + down * down) : std::max(across, down)) - part.radius;
}

float coverage_of(const Boxes::Part& part, float x, float y) {
    const auto inside = [](float distance) { return std::clamp(0.5F - distance, 0.0F, 1.0F); };
    const float distance = distance_to_edge(part, x, y);
    if (part.blur > 0) {
        // The shadow reaches half a pixel under a curved edge, or the ground would glint between the two.
        const float outside = std::min(1.0F, 2 * (1 - inside(distance)));
        return outside * shade_at(distance_to_edge(part, x, y - part.drop), 2.0F * part.blur);
    }
    return inside(distance) - (part.border > 0 ? inside(distance + part.border) : 0);
}

Image box_stencil(const Boxes::Part& part) {
    const int margin = margin_of(part);
    Image stencil(part.width + 2 * margin, part.height + 2 * margin, Image::Format::stencil);
    for (int y = 0; y < stencil.height(); ++y) {
        std::uint8_t* row = stencil.coverage(y);
        for (int x = 0; x < (stencil.width() + 1) / 2; ++x) {
            const float coverage =
                coverage_of(part, x + 0.5F - stencil.width() / 2.0F, y + 0.5F - stencil.height() / 2.0F);
            row[x] = row[stencil.width() - 1 - x] = static_cast<std::uint8_t>(coverage * 255.9F);
        }
    }
    return stencil;
}

/// Thin borders are crisp only on whole pixels.
float border_pixels(float width) { return static_cast<float>(std::clamp(whole(width - 0.01F), 1, widest_blur)); }

}  // namespace

void Boxes::draw(Canvas& canvas, const ui::Box& box, float scale) {
    const PixelRect rect = snapped(box.rect, scale);
    if (rect.empty()) return;
    const float roundest = std::min(std::min(rect.width, rect.height) / 2.0F, largest_radius);
    const float radius = std::clamp(whole(box.radius * scale * 2) / 2.0F, 0.0F, roundest);

    if (box.shadow.a > 0) {
        const int blur = std::clamp(whole(box.shadow_blur * scale), 1, widest_blur);
        const int drop = std::clamp(whole(box.shadow_drop * scale), -widest_blur, widest_blur);
        draw_part(canvas, rect, {.radius = radius, .blur = blur, .drop = drop}, Ink(box.shadow));
    }
    if (!canvas.shows(rect)) return;
    if (box.fill.a > 0 || box.fill_below) {
        const Ink ink = box.fill_below ? Ink(box.fill, *box.fill_below, rect, canvas.clip()) : Ink(box.fill);
        canvas.fill(radius > 0 ? draw_part(canvas, rect, {.radius = radius}, ink) : rect, ink);
    }
    if (box.border.a > 0 && box.border_width > 0) {
        draw_part(canvas, rect, {.radius = radius, .border = border_pixels(box.border_width * scale)}, Ink(box.border));
    }
}

void Boxes::draw_pill(Canvas& canvas, PixelRect rect, Rgba colour) {
    const Ink ink(colour);
    const int thickness = std::min(rect.width, rect.height);
    canvas.fill(thickness > 2 ? draw_part(canvas, rect, {.radius = thickness / 2.0F}, ink) : rect, ink);
}

PixelRect Boxes::draw_part(Canvas& canvas, PixelRect rect, Part part, const Ink& ink) {
    const int margin = margin_of(part);
    if (!canvas.shows(rect.grown(margin))) return {};
    const int corner = static_cast<int>(std::ceil(std::max(part.radius, part.border))) + std::abs(part.drop);
    part.width = stencil_length(rect.width, corner);
    part.height = stencil_length(rect.height, corner);
    const Image& stencil = stencils_.find_or_make(part, [&] { return box_stencil(part); });
    return canvas.frame(stencil, corner + margin, rect.grown(margin), ink);
}

}  // namespace bastide::paint
