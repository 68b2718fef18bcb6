#pragma once

#include "paint/cache.hpp"
#include "paint/canvas.hpp"

namespace bastide::paint {

/// Paints rounded boxes through small stencils, which serve for any place, colour and opacity, and most sizes.
class Boxes {
public:
    void draw(Canvas& canvas, const ui::Box& box, float scale);
    /// A solid box with the roundest ends that it can have.
    void draw_pill(Canvas& canvas, PixelRect rect, Rgba colour);

    void end_frame() { stencils_.end_frame(); }
    std::size_t bytes() const { return stencils_.bytes(); }

    /// One part of a box, in pixels. With no border and no blur it is the fill.
    struct Part {
        int width = 0, height = 0;
        float radius = 0, border = 0;
        int blur = 0, drop = 0;
        friend auto operator<=>(const Part&, const Part&) = default;
    };

private:
    PixelRect draw_part(Canvas& canvas, PixelRect rect, Part part, const Ink& ink);

    Cache<Part, Image> stencils_{4 * megabyte};
};

/// How much of a shadow falls `distance` outside its edge, when it fades out over `reach` on either side.
inline float shade_at(float distance, float reach) {
    const float inside = std::clamp(0.5F - distance / (2 * reach), 0.0F, 1.0F);
    return inside < 0.5F ? 2 * inside * inside : 1 - 2 * (1 - inside) * (1 - inside);
}

}  // namespace bastide::paint
