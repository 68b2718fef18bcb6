// What becomes of shapes on a page for a photocopier, which would lose every tint.
#include "art/line_art.hpp"
#include "ui/kit/page.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba pure_black = art::rgb(0x000000);

Rgba black_or_white(Rgba colour) {
    constexpr int palest_black = 155;
    if (colour.a == 0) return colour;
    return (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000 > palest_black ? palette::white : pure_black;
}

/// One letter, from the colour's name if it can be, which no other colour has in that language.
std::string letter_on_figures(Colour colour) {
    switch (colour) {
        case Colour::red: return say_as("the letter on red pieces", "R");
        case Colour::blue: return say_as("the letter on blue pieces", "B");
        case Colour::yellow: return say_as("the letter on yellow pieces", "Y");
        case Colour::green: return say_as("the letter on green pieces", "G");
        case Colour::black: return say_as("the letter on black pieces", "K");
        case Colour::pink: break;
    }
    return say_as("the letter on pink pieces", "P");
}

Set<Side> sides_joined(Cell cell, const auto& others, auto cell_of) {
    Set<Side> sides;
    for (Side side : all_sides)
        if (std::ranges::find(others, beside(cell, side), cell_of) != others.end()) sides.add(side);
    return sides;
}

/// Adds shapes in black and white.
struct Inker {
    const Page& page;
    std::vector<Shape>& shapes;

    /// Writing is white on a black box and black elsewhere, whatever its colour was.
    Rgba showing_at(Point point, Rgba colour) const {
        if (colour.a == 0) return colour;
        for (std::size_t above = shapes.size(); above > 0; --above) {
            const auto* box = std::get_if<Box>(&shapes[above - 1]);
            // A rule or a bead is too small to be written on.
            if (box != nullptr && box->fill.a > 0 && std::min(box->rect.width, box->rect.height) > 9 &&
                box->rect.contains(point))
                return box->fill == pure_black ? palette::white : pure_black;
        }
        return pure_black;
    }

    /// A tile's picture holds only the inner half of its edge. The outer is thicker to the south and east, like a
    /// shadow, so that a gap among tiles is not taken for a field.
    void add_outer_edge(Rect tile, Set<Side> joined = {}) const {
        const float thin = std::clamp(tile.width / 120, 0.4F, 1.F), thick = std::clamp(tile.width / 50, 1.F, 3.F);
        const Rect all{tile.x - thin, tile.y - thin, tile.width + thin + thick, tile.height + thin + thick};
        constexpr float under = 0.5F;
        const std::array strips{Rect(all).cut_top(thin + under), Rect(all).cut_right(thick + under),
                                Rect(all).cut_bottom(thick + under), Rect(all).cut_left(thin + under)};
        for (Side side : all_sides)
            if (!joined.has(side)) shapes.emplace_back(Box{strips[index(side)], 0, pure_black});
    }

    void add_letter(art::FigurePicture figure, Rect square) const {
        const auto place = art::letter_place(figure);
        if (!place) return;
        const Font font{Face::bold, place->size * square.width};
        const std::string letter = letter_on_figures(figure.owner);
        const Point middle = square.centre() + Point{place->x, place->y} * square.width;
        shapes.emplace_back(Text{letter, middle + Point{-page.width_of(letter, font) / 2, 0.36F * font.size}, font,
                                 art::is_cut_solid(figure.owner) ? palette::white : pure_black});
    }

    void operator()(Clip clip) const { shapes.emplace_back(clip); }

    void operator()(Text text) const {
        text.colour = showing_at(text.baseline + Point{0.2F, -0.3F} * text.font.size, text.colour);
        shapes.emplace_back(std::move(text));
    }

    void operator()(Line line) const {
        line.colour = black_or_white(line.colour);
        shapes.emplace_back(std::move(line));
    }

    void operator()(Box box) const {
        constexpr float thickest_rule = 3;
        const bool is_tint = box.fill.a < 128 && std::min(box.rect.width, box.rect.height) > thickest_rule;
        box.fill = is_tint ? Rgba{} : black_or_white(box.fill);
        box.fill_below.reset();
        box.shadow = {};
        // Only round black does a white border show.
        if (box.border.a > 0) box.border = box.fill == pure_black ? black_or_white(box.border) : pure_black;
        shapes.emplace_back(box);
    }

    void operator()(Sprite sprite) const {
        if (sprite.opacity <= 0) return;
        sprite.style = art::Style::line_art;
        sprite.opacity = 1;
        if (auto* picture = std::get_if<art::IconPicture>(&sprite.picture))
            picture->colour = showing_at(sprite.rect.centre(), picture->colour);
        if (std::holds_alternative<art::TilePicture>(sprite.picture)) add_outer_edge(sprite.rect);
        shapes.emplace_back(sprite);
        if (const auto* figure = std::get_if<art::FigurePicture>(&sprite.picture)) add_letter(*figure, sprite.rect);
    }

    void operator()(Tiles tiles) const {
        for (const Tiles::Laid& tile : tiles.tiles)
            add_outer_edge(tiles.grid.rect(tile.cell), sides_joined(tile.cell, tiles.tiles, &Tiles::Laid::cell));
        tiles.style = art::Style::line_art;
        shapes.emplace_back(std::move(tiles));
    }

    /// One without a wash is a city that a lit field counts. It has a number, and its beads would confuse the field's.
    void operator()(const Outline& outline) const {
        if (outline.wash.a == 0 || outline.opacity <= 0) return;
        const float unit = outline.grid.tile_size / art::tile_units;
        const float bead = std::clamp(outline.grid.tile_size / 17, 3.F, 6.F), halo = bead / 4;
        for (const Outline::Part& part : outline.parts) {
            const Set<Side> goes_on =
                sides_joined(part.tile.cell, outline.parts, [](const Outline::Part& other) { return other.tile.cell; });
            const Point corner = outline.grid.rect(part.tile.cell).corner();
            for (art::TilePoint at : art::beads_round(part.tile.design, part.tile.rotation, part.segment, goes_on,
                                                      1.9F * bead / unit, (bead / 2 + 2 * halo) / unit)) {
                const Point middle = corner + Point{at.x, at.y} * unit;
                shapes.emplace_back(Box{Rect::around(middle, bead + 2 * halo), bead, palette::white});
                shapes.emplace_back(Box{Rect::around(middle, bead), bead, pure_black});
            }
        }
    }
};

}  // namespace

void Page::add_in_black_and_white(Shape shape) { std::visit(Inker{*this, scene_.shapes}, std::move(shape)); }

}  // namespace bastide::ui
