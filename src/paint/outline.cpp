#include "paint/outline.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "paint/image.hpp"

namespace bastide::paint {
namespace {

OutlinePiece::Part seen_from(Cell cell, const ui::Outline::Part& part) {
    return {shifted(part.tile.cell, -cell.x, -cell.y), part.tile.design, part.tile.rotation, part.segment};
}

void trace_part(cairo_t* pen, const OutlinePiece::Part& part, double tile_size) {
    for (const auto& loop : art::shape_of(part.design, part.rotation, part.segment).outline) {
        cairo_new_sub_path(pen);
        for (const art::TilePoint point : loop) {
            cairo_line_to(pen, (part.cell.x + point.x / art::tile_units) * tile_size,
                          (part.cell.y + point.y / art::tile_units) * tile_size);
        }
        cairo_close_path(pen);
    }
}

Rgba glow_of(Rgba rim) {
    const auto paler = [](int channel) { return static_cast<std::uint8_t>((channel + 2 * 255) / 3); };
    return Rgba{paler(rim.r), paler(rim.g), paler(rim.b), rim.a}.faded(0.3F);
}

}  // namespace

std::map<Cell, OutlinePiece> pieces_of(const ui::Outline& outline, const std::function<bool(Cell)>& is_wanted) {
    std::map<Cell, OutlinePiece> pieces;
    for (const ui::Outline::Part& part : outline.parts) {
        for (int near = 0; near < 9; ++near) {
            const Cell cell = shifted(part.tile.cell, near % 3 - 1, near / 3 - 1);
            if (is_wanted(cell)) pieces[cell].parts.push_back(seen_from(cell, part));
        }
    }
    for (auto& [cell, piece] : pieces) {
        std::ranges::sort(piece.parts);
        piece.rim = outline.rim;
        piece.wash = outline.wash;
    }
    return pieces;
}

OutlinePiece in_one_piece(const ui::Outline& outline) {
    OutlinePiece piece{.rim = outline.rim, .wash = outline.wash};
    for (const ui::Outline::Part& part : outline.parts) piece.parts.push_back(seen_from({}, part));
    return piece;
}

void draw_outline(cairo_t* pen, const OutlinePiece& piece, double tile_size, float scale) {
    const double unit = std::min(std::clamp(tile_size / 88, 0.6 * scale, 1.25 * scale), tile_size / 24);
    const auto stroke_with = [&](Rgba colour, double width) {
        set_colour(pen, colour);
        cairo_set_line_width(pen, width);
        cairo_stroke_preserve(pen);
    };
    cairo_set_fill_rule(pen, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    for (const OutlinePiece::Part& part : piece.parts) trace_part(pen, part, tile_size);

    if (piece.rim.a > 0) {
        stroke_with(glow_of(piece.rim), 18 * unit);
        stroke_with(piece.rim, 11 * unit);
        stroke_with({255, 255, 255, piece.rim.a}, 4.5 * unit);
        // Cutting the inside away leaves only the outer half of each stroke, and so none along the seams.
        cairo_set_operator(pen, CAIRO_OPERATOR_CLEAR);
        cairo_fill_preserve(pen);
        stroke_with(piece.rim, 1);
        cairo_set_operator(pen, CAIRO_OPERATOR_OVER);
    }
    set_colour(pen, piece.wash);
    cairo_fill(pen);
}

}  // namespace bastide::paint
