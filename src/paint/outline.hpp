#pragma once

#include <cairo.h>

#include <compare>
#include <functional>
#include <map>
#include <vector>

#include "ui/scene.hpp"

namespace bastide::paint {

/// What an outline shows in and around cell 0,0. An outline may cover the whole board, so it is painted cell by cell.
struct OutlinePiece {
    struct Part {
        Cell cell;
        DesignId design{};
        Rotation rotation = Rotation::r0;
        SegmentIndex segment{};
        friend constexpr auto operator<=>(const Part&, const Part&) = default;
    };
    std::vector<Part> parts;
    art::Rgba rim, wash;
    friend auto operator<=>(const OutlinePiece&, const OutlinePiece&) = default;
};

/// The piece for each cell that the outline or its rim may reach.
std::map<Cell, OutlinePiece> pieces_of(const ui::Outline& outline, const std::function<bool(Cell)>& is_wanted);

/// The whole outline as one piece.
OutlinePiece in_one_piece(const ui::Outline& outline);

/// Draws onto a transparent image whose units are pixels, with the corner of cell 0,0 at the origin.
void draw_outline(cairo_t* pen, const OutlinePiece& piece, double tile_size, float scale);

}  // namespace bastide::paint
