#pragma once

#include <span>
#include <variant>
#include <vector>

#include "paint/image.hpp"

namespace bastide::paint {

/// What a stencil is painted with.
class Ink {
public:
    explicit Ink(Rgba colour);
    /// Shades from `top` to `bottom` down the rows of `rect`, of which only those in `visible` will be painted.
    Ink(Rgba top, Rgba bottom, PixelRect rect, PixelRect visible);

    pixman_image_t* pixman() const { return colours_.get(); }
    int first_row() const { return first_row_; }

private:
    PixmanImage colours_;
    int first_row_ = 0;
};

/// Coarse stretching repeats pixels, and is several times quicker.
enum class Stretch : std::uint8_t { smooth, coarse };

/// Composites onto an image, on whole pixels and within a clip. Nothing is painted until `finish`, so the pixels of
/// each image that it is given must last until then.
class Canvas {
public:
    explicit Canvas(const Image& target) : target_(target), clip_(target.bounds()), open_{clip_} {}

    PixelRect bounds() const { return target_.bounds(); }
    PixelRect clip() const { return clip_; }
    void clip_to(PixelRect rect) { clip_ = rect.within(bounds()); }
    bool shows(PixelRect rect) const { return rect.overlaps(clip_); }

    /// Spares the work of painting these rectangles, until it is called again. Lines ignore it.
    void skip(std::span<const PixelRect> rects);

    void clear(Rgba colour);
    void fill(PixelRect rect, const Ink& ink);

    /// Stretches an image over `rect`, replacing what was there.
    void copy(const Image& image, PixelRect rect, Stretch how = Stretch::smooth);
    /// Stretches an image over `rect`, letting what was there show through.
    void blend(const Image& image, PixelRect rect, float opacity, Stretch how = Stretch::smooth);

    void stencil(const Image& stencil, int x, int y, const Ink& ink);
    /// Paints through a stencil that may be smaller than `rect`: its corners, `corner` pixels square, stay as they are,
    /// and its sides repeat. Returns the middle, which is left unpainted unless the stencil is of full size.
    PixelRect frame(const Image& stencil, int corner, PixelRect rect, const Ink& ink);

    /// The line is in pixels.
    void line(const ui::Line& line);

    /// Paints everything into one band of rows, and then the next. A window is larger than a processor's caches, so
    /// shape by shape, most of the time would go in fetching each shape's rows again.
    void finish();

private:
    struct Composite {
        pixman_op_t operation;
        PixmanImage source, mask;
        PixelPoint from, through;  ///< Where the target's corner lies in each.
    };
    struct Mark {
        PixelRect rect;
        std::variant<Composite, ui::Line> what;
    };

    void paint(const Composite& composite, PixelRect part);
    void paint(const ui::Line& line, PixelRect part);
    /// The corner of `rect` takes its pixels from `from` in the source and from `through` in the mask.
    void composite(pixman_op_t operation, pixman_image_t* source, PixelPoint from, pixman_image_t* mask,
                   PixelPoint through, PixelRect rect);
    void stretch(pixman_op_t operation, const Image& image, PixelRect rect, pixman_image_t* veil, Stretch how);
    void stencil_part(const Image& stencil, int from_x, int from_y, PixelRect rect, const Ink& ink);

    const Image& target_;
    PixelRect clip_;
    /// All that is not skipped. Given this as a region, pixman would spend longer on it than on most shapes.
    std::vector<PixelRect> open_;
    std::vector<Mark> marks_;
    CairoContext pen_;
};

/// How long to make a stencil that `Canvas::frame` will spread over `length` pixels.
constexpr int stencil_length(int length, int corner) {
    constexpr int repeated = 48;
    return std::min(length, 2 * corner + repeated);
}

}  // namespace bastide::paint
