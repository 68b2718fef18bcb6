#include "art/plan/labels.hpp"

#include "art/canvas/image.hpp"
#include "art/plan/carcassonne.hpp"
#include "art/plan/room.hpp"

namespace bastide::art {
namespace {

/// Labels are drawn as the opacity of a mask, with hard edges.
constexpr double opacity_for(std::size_t label) { return label / 255.; }

void label_segment(Pen& pen, const Skeleton& skeleton, SegmentKind kind, std::size_t segment) {
    const double label = opacity_for(segment);
    if (kind == SegmentKind::river) {
        pen.line(skeleton.shapes[segment]).stroke(palette::ink, bank_width, label);
        for (const Line& pond : skeleton.ponds)
            pen.polygon(pond).keep().fill(palette::ink, label).stroke(palette::ink, bank_width - river_width, label);
    } else if (kind == SegmentKind::road) {
        for (const Line& stretch : skeleton.open_stretches(segment)) pen.line(stretch);
        pen.stroke(palette::ink, verge_width, label);
    } else if (kind == SegmentKind::city) {
        pen.polygon(skeleton.shapes[segment]).fill(palette::ink, label);
        for (const Wall& wall : skeleton.walls)
            if (wall.city == segment) {
                pen.polygon(strip_between(wall.top(), wall.foot())).fill(palette::ink, label);
                pen.line(wall.top()).line(wall.foot()).stroke(palette::ink, wall_width, label);
            }
    } else if (kind == SegmentKind::monastery) {
        pen.polygon(skeleton.precinct()).fill(palette::ink, label);
    }
}

void label_skeleton(Pen& pen, const Skeleton& skeleton, const Layout& layout) {
    const Frame frame(pen, {}, grid_size / tile_units);
    cairo_set_antialias(pen.context(), CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(pen.context(), CAIRO_OPERATOR_SOURCE);
    pen.box(0, 0, tile_units, tile_units).fill(palette::ink, opacity_for(unclaimed));
    for (const Line& lane : skeleton.lanes) pen.line(lane).stroke(palette::ink, verge_width, opacity_for(paving));
    for (SegmentKind kind : {SegmentKind::river, SegmentKind::road, SegmentKind::city, SegmentKind::monastery})
        for (std::size_t segment = 0; segment < layout.segments.size(); ++segment)
            if (layout.segments[segment].kind == kind) label_segment(pen, skeleton, kind, segment);
    if (const Prop* hamlet = skeleton.find(PropKind::hamlet))
        pen.disc(hamlet->at, hamlet->radius).fill(palette::ink, opacity_for(paving));
    if (!skeleton.in_carcassonne) return;
    for (double height : {0., wall_height}) {
        pen.polygon(moved(outer_ring().posts, raised(-*skeleton.in_carcassonne, height)));
        pen.keep().fill(palette::ink, opacity_for(paving)).stroke(palette::ink, 4.6, opacity_for(paving));
    }
}

}  // namespace

LabelGrid::LabelGrid(const Skeleton& skeleton, const Layout& layout) {
    Image mask(grid_size, grid_size, CAIRO_FORMAT_A8);
    label_skeleton(mask.pen(), skeleton, layout);
    cells_.reserve(grid_size * grid_size);
    for (int y = 0; y < grid_size; ++y) {
        const auto row = mask.levels(y);
        cells_.insert(cells_.end(), row.begin(), row.end());
    }

    for (std::size_t half = 0; half < layout.at_half_side.size(); ++half)
        if (!layout.segments.empty() && layout[layout.at_half_side[half]].reaches(static_cast<HalfSide>(half)))
            flood(along_side(half / 2, half % 2 == 0 ? .25 : .75), index(layout.at_half_side[half]));
    for (std::size_t field = 0; field < layout.segments.size(); ++field) {
        if (layout.segments[field].kind != SegmentKind::field || layout.segments[field].ports != 0) continue;
        if (skeleton.has_underpass())  // Every scrap of grass round two cities that cross is of one field.
            std::ranges::replace(cells_, unclaimed, static_cast<Label>(field));
        else
            flood(Room([&](Point point) { return at(point) == unclaimed; }).roomiest(), field);
    }
}

void LabelGrid::flood(Point from, Label field) {
    std::vector<std::pair<int, int>> waiting{{grid_line(from.x), grid_line(from.y)}};
    while (!waiting.empty()) {
        auto [left, y] = waiting.back();
        waiting.pop_back();
        if (cell(left, y) != unclaimed) continue;
        int right = left;
        while (left > 0 && cell(left - 1, y) == unclaimed) --left;
        while (right < grid_size - 1 && cell(right + 1, y) == unclaimed) ++right;
        std::fill_n(&cells_[y * grid_size + left], right - left + 1, field);
        for (int row : {y - 1, y + 1})
            for (int x = left; row >= 0 && row < grid_size && x <= right; ++x)
                if (cell(x, row) == unclaimed && (x == left || cell(x - 1, row) != unclaimed))
                    waiting.emplace_back(x, row);
    }
}

void LabelGrid::enclose(Point centre, double half_side, Label garden) {
    const Label field = at(centre);
    for (int y = grid_line(centre.y - half_side); y <= grid_line(centre.y + half_side); ++y)
        for (int x = grid_line(centre.x - half_side); x <= grid_line(centre.x + half_side); ++x)
            if (cell(x, y) == field) cells_[y * grid_size + x] = garden;
}

LabelRuns::LabelRuns(const LabelGrid& grid) {
    for (int y = 0; y < grid_size; ++y) {
        first_of_row_[y] = runs_.size();
        for (int x = 0; x < grid_size; ++x)
            if (x == grid_size - 1 || grid.cell(x, y) != grid.cell(x + 1, y))
                runs_.push_back({static_cast<std::uint8_t>(x), grid.cell(x, y)});
    }
    runs_.shrink_to_fit();
}

Label LabelRuns::at(Point point) const {
    const int x = grid_line(point.x);
    std::size_t run = first_of_row_[grid_line(point.y)];
    while (runs_[run].last_x < x) ++run;
    return runs_[run].label;
}

}  // namespace bastide::art
