// Walks along the edges of a segment's cells, then irons out the staircase.
#include "art/plan/labels.hpp"

namespace bastide::art {
namespace {

/// The corners of cells, from the start back to the start, keeping the segment on the right.
/// The walk starts eastwards along the top of cell x,y, and notes each such top that it passes.
template <class Inside>
Line walk_round(int start_x, int start_y, Inside inside, std::vector<bool>& walked) {
    // For each heading (east, south, west, north): the step, and the cell ahead on the right.
    constexpr std::array step_x{1, 0, -1, 0}, step_y{0, 1, 0, -1};
    constexpr std::array ahead_x{0, -1, -1, 0}, ahead_y{0, 0, -1, -1};
    Line corners;
    int x = start_x, y = start_y, heading = 0;
    do {
        corners.push_back({x / 2., y / 2.});
        if (heading == 0) walked[y * grid_size + x] = true;
        x += step_x[heading];
        y += step_y[heading];
        const int leftwards = (heading + 3) % 4;
        if (!inside(x + ahead_x[heading], y + ahead_y[heading]))
            heading = (heading + 1) % 4;
        else if (inside(x + ahead_x[leftwards], y + ahead_y[leftwards]))
            heading = leftwards;
    } while (x != start_x || y != start_y || heading != 0);
    return corners;
}

/// Stretches along the tile's edge stay exactly there, so that outlines join across tiles.
std::vector<TilePoint> ironed(const Line& corners) {
    constexpr int reach = 4;
    const int count = static_cast<int>(corners.size());
    const auto corner = [&](int at) { return corners[(at + count) % count]; };
    const auto on_edge = [&](int at) { return distance_to_edge(corner(at)) == 0; };
    std::vector<TilePoint> loop;
    const auto add = [&](Point point) { loop.push_back({static_cast<float>(point.x), static_cast<float>(point.y)}); };
    for (int at = 0; at < count; ++at) {
        if (on_edge(at)) {
            const Point run = corner(at + 1) - corner(at - 1);
            if (run.x != 0 && run.y != 0) add(corner(at));
        } else if (at % reach == 0) {
            Point sum;
            for (int near = -reach; near <= reach; ++near) sum = sum + corner(at + near) * (reach + 1 - std::abs(near));
            add(sum * (1. / ((reach + 1) * (reach + 1))));
        }
    }
    loop.shrink_to_fit();
    return loop;
}

}  // namespace

std::vector<std::vector<TilePoint>> LabelGrid::outline(Label segment) const {
    constexpr std::size_t shortest_loop = 17;  // Anything shorter is a speck between two curves.
    const auto inside = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < grid_size && y < grid_size && cell(x, y) == segment;
    };
    std::vector<std::vector<TilePoint>> loops;
    std::vector<bool> walked(cells_.size());
    for (int at = 0; at < grid_size * grid_size; ++at) {
        if (cells_[at] != segment || (at >= grid_size && cells_[at - grid_size] == segment) || walked[at]) continue;
        const Line corners = walk_round(at % grid_size, at / grid_size, inside, walked);
        if (corners.size() >= shortest_loop) loops.push_back(ironed(corners));
    }
    return loops;
}

}  // namespace bastide::art
