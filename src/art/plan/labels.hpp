// Which segment shows at each point of a tile, on a grid of two cells to a unit.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "art/plan/skeleton.hpp"
#include "art/shapes.hpp"

namespace bastide::art {

/// A segment's index, or one of the two values below.
using Label = std::uint8_t;
inline constexpr Label unclaimed = max_segments_a_tile;
inline constexpr Label paving = max_segments_a_tile + 1;  ///< A hamlet, its lanes, or the City.

inline constexpr int grid_size = 200;
constexpr int grid_line(double units) { return static_cast<int>(std::clamp(units * 2, 0., grid_size - 1.)); }

/// Quick to change, and 40 kB: for planning.
class LabelGrid {
public:
    /// Draws the skeleton. Fields are never drawn: they are what is left, flooded from their half-sides.
    LabelGrid(const Skeleton& skeleton, const Layout& layout);

    Label cell(int x, int y) const { return cells_[y * grid_size + x]; }
    Label at(Point point) const { return cell(grid_line(point.x), grid_line(point.y)); }
    /// Gives a garden the square round `centre`, out of the field that is there.
    void enclose(Point centre, double half_side, Label garden);
    /// The smoothed border of a segment. Loops round it run clockwise, and loops round its holes the other way.
    std::vector<std::vector<TilePoint>> outline(Label segment) const;

private:
    void flood(Point from, Label field);

    std::vector<Label> cells_;
};

/// The same as runs of like cells, in about 2 kB: for keeping.
class LabelRuns {
public:
    explicit LabelRuns(const LabelGrid& grid);
    Label at(Point point) const;

private:
    struct Run {
        std::uint8_t last_x;
        Label label;
    };
    std::array<std::uint16_t, grid_size> first_of_row_{};
    std::vector<Run> runs_;
};

constexpr bool is_kind(const Layout& layout, Label label, SegmentKind kind) {
    return label < layout.segments.size() && layout.segments[label].kind == kind;
}

}  // namespace bastide::art
