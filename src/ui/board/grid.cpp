#include "ui/board/grid.hpp"

#include "art/shapes.hpp"

namespace bastide::ui {

Rect extent_of(std::span<const Cell> cells) {
    Rect extent = extent_of(cells.front());
    for (Cell cell : cells) extent = extent.joined(extent_of(cell));
    return extent;
}

Rect rect_of(const Grid& grid, Rect extent) {
    const Point corner = grid.origin + extent.corner() * grid.tile_size;
    return {corner.x, corner.y, extent.width * grid.tile_size, extent.height * grid.tile_size};
}

Grid fitted(Rect extent, Rect area, float most, float scale) {
    const float wanted = std::min({most, area.width / extent.width, area.height / extent.height});
    const float size = std::max(1.F, std::floor(wanted * scale)) / scale;
    const Point origin = area.centre() - extent.centre() * size;
    return {{std::round(origin.x * scale) / scale, std::round(origin.y * scale) / scale}, size};
}

Cell cell_at(const Grid& grid, Point point) {
    const auto whole = [&](float offset) {
        return static_cast<std::int16_t>(std::clamp(std::floor(offset / grid.tile_size), -30000.F, 30000.F));
    };
    return {whole(point.x - grid.origin.x), whole(point.y - grid.origin.y)};
}

std::optional<SegmentIndex> segment_at(Tile tile, Rect rect, Point point) {
    const Point within = (point - rect.corner()) * (art::tile_units / rect.width);
    return art::segment_at(tile.design, tile.rotation, {within.x, within.y});
}

std::optional<Spot> spot_at(const Grid& grid, const Board& board, Point point) {
    const Board::LaidTile* tile = board.at(cell_at(grid, point));
    const auto segment = tile != nullptr ? segment_at(*tile, grid.rect(tile->cell), point) : std::nullopt;
    return segment ? std::optional(Spot{tile->cell, *segment}) : std::nullopt;
}

Point anchor_in(Rect rect, Tile tile, SegmentIndex segment) {
    const art::TilePoint anchor = art::shape_of(tile.design, tile.rotation, segment).anchor;
    return rect.corner() + Point{anchor.x, anchor.y} * (rect.width / art::tile_units);
}

Point anchor_of(const Grid& grid, const Board& board, Spot spot) {
    return anchor_in(grid.rect(spot.cell), *board.at(spot.cell), spot.segment);
}

std::array<Point, 2> ends_of(Rect rect, Side side) {
    const std::array<Point, 4> corners{
        {rect.corner(), {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}};
    return {corners[index(side)], corners[(index(side) + 1) % 4]};
}

}  // namespace bastide::ui
