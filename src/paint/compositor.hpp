#pragma once

#include <string>
#include <tuple>

#include "paint/board_edge.hpp"
#include "paint/boxes.hpp"
#include "paint/outlined_tiles.hpp"
#include "paint/painting_cache.hpp"
#include "paint/typesetter.hpp"

namespace bastide::paint {

/// Puts a scene together in memory, from paintings and stencils that it keeps between frames.
/// Doing this without the renderer gives the same pixels on every machine and in every export, and pixman blends and
/// stretches several times faster than SDL's software renderer.
class Compositor {
public:
    /// `wake` is as for a `PaintingCache`.
    Compositor(Typesetter& typesetter, std::function<void()> wake)
        : typesetter_(typesetter), paintings_(std::move(wake)) {}

    /// Sets every pixel of `target`: to `ground` where the scene has nothing.
    void compose(const ui::Scene& scene, const Image& target, Rgba ground);

    bool is_final() const { return paintings_.is_final(); }
    /// Whether the last frame lacked a tile, so that the one before should stay on show.
    bool has_holes() const { return paintings_.has_holes(); }
    std::size_t bytes() const {
        return paintings_.bytes() + outlined_.bytes() + boxes_.bytes() + board_edge_.bytes() + lettering_.bytes();
    }

private:
    void draw(Canvas& canvas, const ui::Text& text);
    void draw(Canvas& canvas, const ui::Box& box) { boxes_.draw(canvas, box, scale_); }
    void draw(Canvas& canvas, const ui::Line& line);
    void draw(Canvas& canvas, const ui::Sprite& sprite);
    void draw(Canvas& canvas, const ui::Tiles& tiles);
    void draw(Canvas& canvas, const ui::Outline& outline);
    void draw(Canvas& canvas, const ui::Clip& clip);
    void draw_line_art(Canvas& canvas, const ui::Tiles& tiles);

    /// An export gives up less than a window does, since its memory is soon free again.
    int coarseness_for(PixelRect rect) const;
    /// For a window so large that memory is short.
    void draw_sparingly(Canvas& canvas, const Subject& tile, PixelRect rect, bool zooming);
    /// Calls `take` with the cell, the place and the painting of each piece that shows.
    void for_each_piece(const Canvas& canvas, const ui::Outline& outline, auto take);

    Typesetter& typesetter_;
    Boxes boxes_;
    BoardEdge board_edge_;
    Cache<std::tuple<ui::Face, TypeSize, std::string>, Lettering> lettering_{6 * megabyte};
    PaintingCache paintings_;
    OutlinedTiles outlined_;
    std::span<const ui::Shape> later_shapes_;
    std::vector<const ui::Outline*> drawn_with_tiles_;
    float scale_ = 1;
};

}  // namespace bastide::paint
