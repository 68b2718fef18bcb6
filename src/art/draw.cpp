#include "art/draw.hpp"

#include "art/pieces/pieces.hpp"
#include "art/tile/tile.hpp"
#include "art/woodcut/woodcut.hpp"

namespace bastide::art {
namespace {

/// Draws any kind of picture into one rectangle.
struct Artist {
    Pen& pen;
    Sheet sheet;

    /// The largest square in the middle of the rectangle, from -1,-1 to 1,1.
    Frame square() const {
        return Frame(pen, {sheet.width / 2., sheet.height / 2.}, std::min(sheet.width, sheet.height) / 2.);
    }

    void fill_with_badge(auto badge) const {
        const Frame frame = square();
        paint_badge(pen, badge, {-.03, -.03}, .76);
    }

    void operator()(const TilePicture& tile) const {
        const int size = std::max(sheet.width, sheet.height);
        const Frame frame(pen);
        frame.stretch(static_cast<double>(sheet.width) / size, static_cast<double>(sheet.height) / size);
        if (pen.is_line_art()) return woodcut::cut_tile(pen, tile, size, sheet.scale);
        paint_tile(pen, tile, size);
        draw_washes(pen.context(), tile, size);
    }
    void operator()(FigurePicture figure) const {
        const Frame frame = square();
        (pen.is_line_art() ? woodcut::cut_figure : paint_figure)(pen, figure);
    }
    void operator()(NeutralPicture figure) const {
        const Frame frame = square();
        paint_neutral(pen, figure);
    }
    void operator()(BadgePicture badge) const {
        if (badge != BadgePicture::tile_back) return fill_with_badge(badge);
        const Frame frame = square();
        paint_tile_back(pen);
    }
    void operator()(TitlePicture title) const { fill_with_badge(title.title); }
    void operator()(QuarterPicture quarter) const { fill_with_badge(quarter.quarter); }
    void operator()(EmblemPicture emblem) const {
        const Frame frame = square();
        (pen.is_line_art() ? woodcut::cut_emblem : paint_emblem_disc)(pen, emblem.colour);
    }
    void operator()(IconPicture icon) const {
        const Frame frame = square();
        paint_icon(pen, icon);
    }
    void operator()(SurfacePicture surface) const {
        (pen.is_line_art() ? woodcut::cut_surface : paint_surface)(pen, surface, sheet);
    }
    void operator()(BannerPicture banner) const {
        if (pen.is_line_art()) return woodcut::cut_surface(pen, SurfacePicture::parchment, sheet);
        paint_banner(pen, banner.colour, sheet);
    }
};

void draw_in(Style style, cairo_t* context, const Picture& picture, Sheet sheet) {
    if (sheet.width <= 0 || sheet.height <= 0 || sheet.scale <= 0) return;
    Pen pen(context, style);
    pen.box(0, 0, sheet.width, sheet.height).clip();
    std::visit(Artist{pen, sheet}, picture);
}

}  // namespace

void draw(cairo_t* context, const Picture& picture, int width, int height, float scale) {
    draw_in(Style::painted, context, picture, {width, height, scale});
}

void draw_line_art(cairo_t* context, const Picture& picture, int width, int height, float scale) {
    draw_in(Style::line_art, context, picture, {width, height, scale});
}

}  // namespace bastide::art
