#include "paint/board_edge.hpp"

#include <map>

#include "paint/boxes.hpp"
#include "rules/tiles.hpp"

namespace bastide::paint {
namespace {

constexpr unsigned neighbour_bit(int east, int south) { return 1U << ((south + 1) * 3 + east + 1); }

/// For each cell on or beside the visible board, which cells round it hold tiles.
std::map<Cell, unsigned> neighbourhoods(const Canvas& canvas, const ui::Tiles& tiles, const PixelGrid& grid) {
    std::map<Cell, unsigned> around;
    for (const ui::Tiles::Laid& tile : tiles.tiles) {
        if (!canvas.shows(grid.rect(tile.cell).grown(grid.tile_size()))) continue;
        for (int south = -1; south <= 1; ++south) {
            for (int east = -1; east <= 1; ++east) {
                around[shifted(tile.cell, -east, -south)] |= neighbour_bit(east, south);
            }
        }
    }
    return around;
}

/// The shares of the shade at a pixel that come from the cell before, this cell, and the cell after.
std::array<float, 3> shares_at(int pixel, int length, int blur, int drop) {
    const float at = pixel + 0.5F - drop;
    const float before = shade_at(at, blur);
    const float after = shade_at(length - at, blur);
    return {before, std::max(0.0F, 1 - before - after), after};
}

/// A blurred square is the product of two blurred steps, and the shadows of squares that touch add up.
Image gap_stencil(const BoardEdge::Gap& gap) {
    std::vector<std::array<float, 3>> by_row(gap.width);
    for (int x = 0; x < gap.width; ++x) {
        const std::array across = shares_at(x, gap.width, gap.blur, 0);
        for (int cell = 0; cell < 9; ++cell) {
            if ((gap.neighbours >> cell & 1U) != 0) by_row[x][cell / 3] += across[cell % 3];
        }
    }
    Image stencil(gap.width, gap.height, Image::Format::stencil);
    for (int y = 0; y < gap.height; ++y) {
        const std::array down = shares_at(y, gap.height, gap.blur, gap.drop);
        std::uint8_t* row = stencil.coverage(y);
        for (int x = 0; x < gap.width; ++x) {
            const float shade = down[0] * by_row[x][0] + down[1] * by_row[x][1] + down[2] * by_row[x][2];
            row[x] = static_cast<std::uint8_t>(std::min(shade, 1.0F) * 255);
        }
    }
    return stencil;
}

/// The part of an empty cell that its neighbours' shadows reach.
PixelRect shaded_part(PixelRect cell, unsigned neighbours, int reach) {
    constexpr unsigned north = 0b000'000'111, south = 0b111'000'000, west = 0b001'001'001, east = 0b100'100'100;
    const auto all_to = [&](unsigned side) { return (neighbours & ~side) == 0; };
    PixelRect part = cell;
    if (all_to(north) || all_to(south)) part.height = reach;
    if (all_to(west) || all_to(east)) part.width = reach;
    if (all_to(south)) part.y = cell.bottom() - reach;
    if (all_to(east)) part.x = cell.right() - reach;
    return part.within(cell);
}

}  // namespace

void BoardEdge::draw(Canvas& canvas, const ui::Tiles& tiles, float scale) {
    const PixelGrid grid(tiles.grid, scale);
    const EdgeSizes sizes = EdgeSizes::of(static_cast<float>(grid.tile_size()), scale);
    const int thickness = std::max(1, whole(sizes.thickness));
    const int blur = std::max(1, whole(sizes.blur));
    const int drop = thickness + thickness / 3;
    const int corner = blur + drop;
    const Ink shadow(art::rgb(0).faded(0.72F));
    const Ink edge(cardboard);
    const PixelRect clip = canvas.clip();

    for (const auto& [cell, neighbours] : neighbourhoods(canvas, tiles, grid)) {
        const PixelRect rect = grid.rect(cell);
        if ((neighbours & neighbour_bit(0, 0)) != 0 || !canvas.shows(rect)) continue;
        const Gap gap{neighbours, stencil_length(rect.width, corner), stencil_length(rect.height, corner), blur, drop};
        canvas.clip_to(shaded_part(rect, neighbours, corner).within(clip));
        canvas.frame(stencils_.find_or_make(gap, [&] { return gap_stencil(gap); }), corner, rect, shadow);
        canvas.clip_to(clip);
        if ((neighbours & neighbour_bit(0, -1)) != 0) canvas.fill({rect.x, rect.y, rect.width, thickness}, edge);
    }
}

void draw_seams(Canvas& canvas, const ui::Tiles& tiles, float scale) {
    const PixelGrid grid(tiles.grid, scale);
    const int width = std::clamp(whole(grid.tile_size() / 44.), 1, std::max(1, whole(4 * scale)));
    const Ink seam(art::rgb(0x24160E).faded(0.85F));
    std::map<Cell, bool> is_in_city;
    for (const ui::Tiles::Laid& tile : tiles.tiles)
        is_in_city[tile.cell] = design_of(tile.picture.design).is_carcassonne;
    for (const auto& [cell, in_city] : is_in_city) {
        const auto parts_from = [&, own = in_city](Cell other) {
            const auto found = is_in_city.find(other);
            return found != is_in_city.end() && !(own && found->second);
        };
        const PixelRect rect = grid.rect(cell);
        if (parts_from(shifted(cell, 0, -1))) canvas.fill({rect.x, rect.y - width / 2, rect.width, width}, seam);
        if (parts_from(shifted(cell, -1, 0))) canvas.fill({rect.x - width / 2, rect.y, width, rect.height}, seam);
    }
}

}  // namespace bastide::paint
