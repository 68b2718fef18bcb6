#include "paint/compositor.hpp"

#include <cstdlib>

#include "paint/thrift.hpp"

namespace bastide::paint {
namespace {

/// Tiles up to this size that lie just out of sight are painted ahead of a pan. Larger ones would cost too much memory.
constexpr int largest_prepared_tile = 320;

/// In a vast window, larger tiles that hang over the edge would take as much memory again as those inside it, and so
/// would the turns of the tile in hand.
constexpr int largest_tile_kept_whole = 512;

/// The half or quarter of a tile's painting, `size` pixels square, that holds all that is in the window, or else all.
PixelRect halves_shown(PixelRect tile, int size, PixelRect window) {
    const PixelRect shown = tile.within(window);
    const int half = size / 2;
    const PixelRect first = Painting{nullptr, size, size, {0, 0, half, half}}.placed_in(tile);
    const int left = shown.x >= first.right() ? half : 0, top = shown.y >= first.bottom() ? half : 0;
    return {left, top, (shown.right() <= first.right() ? half : size) - left,
            (shown.bottom() <= first.bottom() ? half : size) - top};
}

bool shows_surface(const ui::Sprite& sprite, art::SurfacePicture surface) {
    return sprite.picture == art::Picture(surface);
}

bool is_opaque(const ui::Sprite& sprite) {
    return sprite.opacity >= 1 && (std::holds_alternative<art::TilePicture>(sprite.picture) ||
                                   shows_surface(sprite, art::SurfacePicture::wood));
}

/// The plain colour of wood or parchment, until its grain is painted; transparent for any other picture.
ui::Box placeholder_for(const ui::Sprite& sprite) {
    ui::Box box{.rect = sprite.rect};
    if (sprite.style == art::Style::line_art) return box;
    if (shows_surface(sprite, art::SurfacePicture::wood)) box.fill = art::rgb(0x362216);
    if (shows_surface(sprite, art::SurfacePicture::parchment)) {
        box.fill = art::rgb(0xF1E3C3);
        box.radius = 8;
    }
    box.fill = box.fill.faded(std::clamp(sprite.opacity, 0.0F, 1.0F));
    return box;
}

PixelRect clip_rect(const ui::Clip& clip, float scale, PixelRect window) {
    return clip.rect ? snapped(*clip.rect, scale).within(window) : window;
}

/// The part of a sprite that nothing shows through, if it is a sheet of parchment.
PixelRect solid_middle_of(const ui::Sprite& sprite, float scale) {
    constexpr float rounded_margin = 10;
    if (sprite.opacity < 1 || sprite.style != art::Style::painted ||
        !shows_surface(sprite, art::SurfacePicture::parchment))
        return {};
    return snapped(sprite.rect.inset(rounded_margin), scale);
}

/// The parts of the window that later shapes will hide.
struct Covers {
    std::vector<PixelRect> sheets;  ///< One for each sprite with a solid middle, from front to back.
    std::vector<PixelRect> all;     ///< Those, and the tiles.
};

Covers covers_of(const ui::Scene& scene, PixelRect window) {
    Covers covers;
    PixelRect clip = window;
    for (const ui::Shape& shape : scene.shapes) {
        if (const auto* limit = std::get_if<ui::Clip>(&shape)) {
            clip = clip_rect(*limit, scene.scale, window);
        } else if (const auto* tiles = std::get_if<ui::Tiles>(&shape)) {
            if (tiles->style == art::Style::line_art) continue;  // They have no stand-ins, so may leave holes.
            const PixelGrid grid(tiles->grid, scene.scale);
            for (const ui::Tiles::Laid& tile : tiles->tiles) covers.all.push_back(grid.rect(tile.cell).within(clip));
        } else if (const auto* sprite = std::get_if<ui::Sprite>(&shape)) {
            const PixelRect middle = solid_middle_of(*sprite, scene.scale);
            if (!middle.empty()) covers.sheets.insert(covers.sheets.begin(), middle.within(clip));
        }
    }
    covers.all.insert(covers.all.end(), covers.sheets.begin(), covers.sheets.end());
    return covers;
}

/// The wooden table, if the scene begins with one that fills the window.
const ui::Sprite* backdrop_of(const ui::Scene& scene, PixelRect window) {
    const auto* first = scene.shapes.empty() ? nullptr : std::get_if<ui::Sprite>(&scene.shapes.front());
    const bool fills =
        first != nullptr && is_opaque(*first) && snapped(first->rect, scene.scale).within(window) == window;
    return fills ? first : nullptr;
}

/// The outlines that lie on a board: those on its grid that follow it, and that are not fading.
std::vector<const ui::Outline*> outlines_on(const ui::Tiles& tiles, std::span<const ui::Shape> later) {
    std::vector<const ui::Outline*> outlines;
    for (const ui::Shape& shape : later) {
        if (std::holds_alternative<ui::Tiles>(shape) || std::holds_alternative<ui::Clip>(shape)) break;
        const auto* outline = std::get_if<ui::Outline>(&shape);
        if (outline != nullptr && outline->opacity >= 1 && outline->grid.rect({}) == tiles.grid.rect({}))
            outlines.push_back(outline);
    }
    return outlines;
}

int distance_from_middle(const Canvas& canvas, PixelRect rect) {
    return std::abs(rect.x + (rect.width - canvas.bounds().width) / 2) +
           std::abs(rect.y + (rect.height - canvas.bounds().height) / 2);
}

}  // namespace

void Compositor::compose(const ui::Scene& scene, const Image& target, Rgba ground) {
    scale_ = scene.scale;
    paintings_.begin_frame();
    Canvas canvas(target);

    const ui::Sprite* backdrop = backdrop_of(scene, canvas.bounds());
    Covers covers = covers_of(scene, canvas.bounds());
    canvas.skip(covers.all);
    if (backdrop != nullptr) {
        draw(canvas, *backdrop);
    } else {
        canvas.clear(ground);
    }

    canvas.skip(covers.sheets);
    for (const ui::Shape& shape : std::span(scene.shapes).subspan(backdrop != nullptr ? 1 : 0)) {
        const auto* sprite = std::get_if<ui::Sprite>(&shape);
        if (sprite != nullptr && !solid_middle_of(*sprite, scale_).empty()) {
            covers.sheets.pop_back();
            canvas.skip(covers.sheets);
        }
        later_shapes_ = std::span(scene.shapes).subspan(&shape - scene.shapes.data() + 1);
        std::visit([&](const auto& each) { draw(canvas, each); }, shape);
    }
    canvas.finish();
    for (const ui::Sprite& sprite : scene.upcoming) {
        const PixelRect rect = snapped(sprite.rect, scale_);
        if (is_vast(canvas.bounds()) && rect.width > largest_tile_kept_whole) continue;
        if (!rect.empty() && !sprite.passing) paintings_.prepare({sprite.picture, rect.width, rect.height, scale_});
    }

    paintings_.end_frame();
    outlined_.end_frame();
    drawn_with_tiles_.clear();
    boxes_.end_frame();
    board_edge_.end_frame();
    lettering_.end_frame();
}

void Compositor::draw(Canvas& canvas, const ui::Text& text) {
    const TypeSize size = type_size(text.font, scale_);
    const int x = whole(text.baseline.x * scale_);
    const int y = whole(text.baseline.y * scale_);
    const int reach = 2 * whole(pixels_of(size));
    if (text.colour.a == 0 || !canvas.shows({x, y - reach, 1 << 26, 2 * reach})) return;
    const Lettering& lettering = lettering_.find_or_make(
        {text.font.face, size, text.text}, [&] { return typesetter_.letter(text.text, text.font.face, size); });
    const Imprint& letters = lettering.letters;
    canvas.stencil(letters.image, x + letters.left, y - letters.baseline, Ink(text.colour));
    for (const Imprint& emoji : lettering.emoji) {
        canvas.blend(emoji.image, {x + emoji.left, y - emoji.baseline, emoji.image.width(), emoji.image.height()},
                     text.colour.a / 255.0F);
    }
}

void Compositor::draw(Canvas& canvas, const ui::Line& line) {
    if (line.points.empty() || line.colour.a == 0 || !(line.width > 0)) return;
    ui::Line scaled{line.points, line.colour, line.width * scale_, line.dash * scale_};
    for (ui::Point& point : scaled.points) point = point * scale_;

    const ui::Point from = scaled.points.front();
    const ui::Point to = scaled.points.back();
    if (scaled.points.size() != 2 || (from.x != to.x && from.y != to.y)) return canvas.line(scaled);

    // A level or upright line is crisp only on whole pixels.
    const int thickness = std::clamp(whole(scaled.width - 0.01F), 1, 256);
    const auto edge = [&](float middle) { return whole(middle - thickness / 2.0F); };
    if (line.dash > 0) {
        scaled.width = static_cast<float>(thickness);
        for (ui::Point& at : scaled.points) at = {edge(at.x) + thickness / 2.0F, edge(at.y) + thickness / 2.0F};
        return canvas.line(scaled);
    }
    const int left = edge(std::min(from.x, to.x));
    const int top = edge(std::min(from.y, to.y));
    const int width = edge(std::max(from.x, to.x)) - left + thickness;
    const int height = edge(std::max(from.y, to.y)) - top + thickness;
    boxes_.draw_pill(canvas, {left, top, width, height}, line.colour);
}

int Compositor::coarseness_for(PixelRect rect) const {
    return paintings_.is_on_screen() ? coarseness_in(rect) : std::min(coarseness_in(rect), 2);
}

void Compositor::draw(Canvas& canvas, const ui::Sprite& sprite) {
    const PixelRect rect = snapped(sprite.rect, scale_);
    if (!canvas.shows(rect)) return;
    const int coarseness = shows_surface(sprite, art::SurfacePicture::wood) ? coarseness_for(rect) : 1;
    const Subject subject{motif_of(sprite.picture, sprite.style), (rect.width + coarseness - 1) / coarseness,
                          (rect.height + coarseness - 1) / coarseness, scale_ / coarseness};
    const Painting* painting =
        paintings_.show(subject, {PaintingCache::Urgency::loose, rect.width + rect.height, sprite.passing});
    if (painting == nullptr) {
        draw(canvas, placeholder_for(sprite));
    } else if (is_opaque(sprite)) {
        canvas.copy(*painting->image, rect, coarseness > 1 ? Stretch::coarse : Stretch::smooth);
    } else {
        canvas.blend(*painting->image, rect, sprite.opacity);
    }
}

void Compositor::for_each_piece(const Canvas& canvas, const ui::Outline& outline, auto take) {
    const PixelGrid grid(outline.grid, scale_);
    const int coarseness = coarseness_for(canvas.bounds());
    const int size = (grid.tile_size() + coarseness - 1) / coarseness;
    for (auto& [cell, piece] : pieces_of(outline, [&](Cell near) { return canvas.shows(grid.rect(near)); })) {
        const PixelRect rect = grid.rect(cell);
        const Painting* painting =
            paintings_.show({std::move(piece), size, size, scale_ / coarseness},
                            {PaintingCache::Urgency::pointed_at, distance_from_middle(canvas, rect),
                             outline.grid.zooming, coarseness > 1});
        if (painting != nullptr && !painting->inked.empty()) take(cell, rect, *painting);
    }
}

void Compositor::draw(Canvas& canvas, const ui::Tiles& tiles) {
    if (tiles.style == art::Style::line_art) return draw_line_art(canvas, tiles);
    board_edge_.draw(canvas, tiles, scale_);
    std::map<Cell, std::vector<const Painting*>> pieces;
    drawn_with_tiles_ = outlines_on(tiles, later_shapes_);
    for (const ui::Outline* outline : drawn_with_tiles_)
        for_each_piece(canvas, *outline,
                       [&](Cell cell, PixelRect, const Painting& piece) { pieces[cell].push_back(&piece); });

    const PixelGrid grid(tiles.grid, scale_);
    const int size = grid.tile_size();
    const int painted = paintings_.is_on_screen() ? painted_tile_size(size, tiles.tiles.size(), canvas.bounds()) : size;
    const bool prepares = !tiles.grid.zooming && size <= largest_prepared_tile;
    for (const ui::Tiles::Laid& tile : tiles.tiles) {
        const PixelRect rect = grid.rect(tile.cell);
        if (!canvas.shows(rect)) {
            if (prepares && canvas.shows(rect.grown(size)))
                paintings_.prepare({tile.picture, painted, painted, scale_});
            continue;
        }
        const Subject subject{tile.picture, painted, painted, scale_};
        if (is_vast(canvas.bounds())) {
            draw_sparingly(canvas, subject, rect, tiles.grid.zooming);
        } else if (const Painting* painting = paintings_.show(
                       subject,
                       {PaintingCache::Urgency::board, distance_from_middle(canvas, rect), tiles.grid.zooming})) {
            const auto own = pieces.find(tile.cell);
            const Image* outlined = own != pieces.end() ? outlined_.outlined(*painting, own->second) : nullptr;
            canvas.copy(outlined != nullptr ? *outlined : *painting->image, rect);
            if (outlined != nullptr) pieces.erase(own);
        }
    }
    for (const auto& [cell, unglazed] : pieces)
        for (const Painting* piece : unglazed)
            canvas.blend(*piece->image, piece->placed_in(grid.rect(cell)), 1, Stretch::coarse);
    if (tiles.shows_seams) draw_seams(canvas, tiles, scale_);
}

void Compositor::draw_line_art(Canvas& canvas, const ui::Tiles& tiles) {
    const PixelGrid grid(tiles.grid, scale_);
    for (const ui::Tiles::Laid& tile : tiles.tiles) {
        const PixelRect rect = grid.rect(tile.cell);
        if (!canvas.shows(rect)) continue;
        const Subject subject{motif_of(tile.picture, tiles.style), grid.tile_size(), grid.tile_size(), scale_};
        const PaintingCache::Want want{PaintingCache::Urgency::board, distance_from_middle(canvas, rect),
                                       tiles.grid.zooming};
        if (const Painting* painting = paintings_.show(subject, want)) canvas.copy(*painting->image, rect);
    }
}

void Compositor::draw_sparingly(Canvas& canvas, const Subject& tile, PixelRect rect, bool zooming) {
    const auto lay = [&](const Painting* painting) {
        if (painting != nullptr) canvas.copy(*painting->image, painting->placed_in(rect));
        return painting != nullptr;
    };
    const PixelRect all{0, 0, tile.width, tile.height}, part = halves_shown(rect, tile.width, canvas.bounds());
    const bool is_cut = tile.width > largest_tile_kept_whole && part != all;
    if (is_cut && !zooming && lay(paintings_.show_part(tile, part))) return;
    const Painting* painting =
        paintings_.show(tile, {PaintingCache::Urgency::board, distance_from_middle(canvas, rect), zooming, true});
    if (lay(painting) && painting->width != tile.width) lay(paintings_.earlier_part(tile));
}

void Compositor::draw(Canvas& canvas, const ui::Outline& outline) {
    if (std::ranges::find(drawn_with_tiles_, &outline) != drawn_with_tiles_.end()) return;
    for_each_piece(canvas, outline, [&](Cell, PixelRect rect, const Painting& piece) {
        canvas.blend(*piece.image, piece.placed_in(rect), outline.opacity, Stretch::coarse);
    });
}

void Compositor::draw(Canvas& canvas, const ui::Clip& clip) {
    canvas.clip_to(clip_rect(clip, scale_, canvas.bounds()));
}

}  // namespace bastide::paint
