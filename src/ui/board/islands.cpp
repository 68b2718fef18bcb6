#include "ui/board/islands.hpp"

#include "rules/setup.hpp"
#include "ui/board/grid.hpp"

namespace bastide::ui {
namespace {

constexpr int widest_step = 4;  // from one tile to the next, within an island

using Axis = std::int16_t Cell::*;

/// The columns or the rows that hold a tile, in order.
std::vector<int> lines_in_use(const Board& board, Axis axis) {
    std::vector<int> lines;
    for (const Tile& tile : board.tiles()) lines.push_back(tile.cell.*axis);
    std::ranges::sort(lines);
    return lines;
}

/// How many empty lines are cut out before this one.
int cut_before(std::span<const int> lines, int line) {
    int cut = 0;
    for (std::size_t at = 1; at < lines.size() && lines[at] <= line; ++at)
        cut += std::max(0, lines[at] - lines[at - 1] - widest_step);
    return cut;
}

}  // namespace

std::vector<Island> islands_of(const Board& board) {
    std::vector<Cell> rest;
    for (const Tile& tile : board.tiles()) rest.push_back(tile.cell);
    std::vector<std::vector<Cell>> groups;
    while (!rest.empty()) {
        std::vector<Cell>& group = groups.emplace_back(1, rest.front());
        rest.erase(rest.begin());
        for (std::size_t at = 0; at < group.size(); ++at) {
            const auto near = std::ranges::partition(rest, [from = group[at]](Cell cell) {
                return std::max(std::abs(cell.x - from.x), std::abs(cell.y - from.y)) > widest_step;
            });
            group.insert(group.end(), near.begin(), near.end());
            rest.erase(near.begin(), near.end());
        }
    }
    std::ranges::stable_sort(groups, std::greater(), [](const std::vector<Cell>& group) { return group.size(); });

    std::vector<Island> islands;
    for (const std::vector<Cell>& group : groups) {
        const Rect extent = extent_of(group);
        const auto off_centre = [&](Cell cell) { return (extent_of(cell).centre() - extent.centre()).length(); };
        islands.push_back({extent, std::ranges::min(group, {}, off_centre)});
    }
    return islands;
}

bool has_wide_gaps(const Board& board) {
    return std::ranges::any_of(std::array{&Cell::x, &Cell::y}, [&](Axis axis) {
        const std::vector<int> lines = lines_in_use(board, axis);
        return !lines.empty() && cut_before(lines, lines.back()) > 0;
    });
}

State closed_up(const State& state) {
    if (!has_wide_gaps(state.board)) return state;
    const std::vector<int> columns = lines_in_use(state.board, &Cell::x);
    const std::vector<int> rows = lines_in_use(state.board, &Cell::y);
    // 0,0 stays, and with it the City, whose cells are fixed.
    return with_cells_moved(state, [&](Cell cell) {
        return shifted(cell, cut_before(columns, 0) - cut_before(columns, cell.x),
                       cut_before(rows, 0) - cut_before(rows, cell.y));
    });
}

}  // namespace bastide::ui
