#include "ui/table/placing.hpp"

#include <cmath>

#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

// Clockwise round the middle of the tiles, starting beside the last one, where the eye already is.
void sort_clockwise(std::vector<Cell>& cells, const Board& board) {
    if (board.tiles().empty()) return;
    double east = 0;
    double south = 0;
    for (const Tile& tile : board.tiles()) {
        east += tile.cell.x / static_cast<double>(board.tiles().size());
        south += tile.cell.y / static_cast<double>(board.tiles().size());
    }
    std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(std::atan2(cell.y - south, cell.x - east), cell); });
    const Cell last = board.last().cell;
    std::ranges::rotate(cells, std::ranges::min_element(
                                   cells, {}, [&](Cell cell) { return std::hypot(cell.x - last.x, cell.y - last.y); }));
}

}  // namespace

Placing::Placing(std::shared_ptr<const State> table, std::span<const Move> legal)
    : state(std::move(table)), design(legal.front().tile) {
    for (Move move : legal)
        if (!is_legal(move.cell)) cells.push_back(move.cell);
    sort_clockwise(cells, state->board);
}

std::string Placing::name_of(Cell legal) const { return letter_for(std::ranges::find(cells, legal) - cells.begin()); }

Tile Placing::fitted_to(Cell cell) const {
    for (Rotation turn : all_rotations)
        if (const Tile tile{design, cell, rotated(rotation, turn)}; fits(tile)) return tile;
    return {design, cell, rotation};
}

Refusal Placing::refusal_at(Cell cell) const {
    // Objections are declared in the order that they are checked in, so the latest is the nearest miss.
    std::vector<Refusal> misses;
    misses.reserve(all_rotations.size());
    for (Rotation turn : all_rotations)
        misses.push_back(*refusal_of(*state, Move::place({design, cell, rotated(rotation, turn)})));
    return std::ranges::max(misses, {}, &Refusal::objection);
}

bool Placing::can_rotate(std::optional<Cell> at) const {
    const auto distinct = std::span(all_rotations).first(design_of(design).distinct_rotations);
    return !at || std::ranges::count_if(distinct, [&](Rotation way) { return fits({design, *at, way}); }) > 1;
}

void Placing::rotate(std::optional<Cell> at, bool backwards) {
    if (at) rotation = fitted_to(*at).rotation;
    do {
        rotation = rotated(rotation, backwards ? Rotation::r270 : Rotation::r90);
    } while (at && !fits({design, *at, rotation}));
}

}  // namespace bastide::ui
