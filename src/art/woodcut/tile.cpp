#include "art/tile/tile.hpp"

#include "art/woodcut/woodcut.hpp"

namespace bastide::art::woodcut {

std::vector<Crossing> steps_along(const Line& line, double spacing) {
    double length = 0;
    for (std::size_t at = 1; at < line.size(); ++at) length += distance(line[at - 1], line[at]);
    const double step = length / std::max(1., std::round(length / spacing));
    std::vector<Crossing> steps;
    double ahead = step / 2;
    for (std::size_t at = 1; at < line.size() && step > 0; ++at) {
        const Point run = line[at] - line[at - 1];
        while (ahead < run.length()) {
            steps.push_back({line[at - 1] + run.unit() * ahead, run.unit()});
            ahead += step;
        }
        ahead -= run.length();
    }
    return steps;
}

void Press::print(const Block& block, Point at, double scale, double halo, bool mirrored) const {
    const Frame frame(pen, at, scale);
    if (mirrored) frame.stretch(-1, 1);
    if (halo > 0) pen.path(block.body).path(block.solids).stroke(white, (hair + 2 * halo) / scale);
    if (!block.body.empty()) pen.path(block.body).keep().fill(white).stroke(black, hair / scale);
    if (!block.solids.empty()) pen.path(block.solids).fill(black);
    if (!block.lines.empty()) pen.path(block.lines).stroke(black, hair / scale);
    if (!block.lights.empty()) pen.path(block.lights).fill(white);
}

void Press::rampart(const Line& line, double bare) const {
    const double thickness = .8 + .8 * hair;
    pen.line(line).stroke(black, thickness);
    for (const auto& [at, heading] : steps_along(line, 5.6 + 2.4 * hair)) {
        if (distance(at, tile_centre) < bare) continue;
        const Point along = heading * (.9 + .4 * hair), out = heading.right() * -(thickness / 2 + 2);
        pen.polygon({at - along, at + along, at + along + out, at - along + out});
    }
    pen.fill(black);
}

void cut_tile(Pen& pen, const TilePicture& tile, int size, double scale) {
    // Lines are 0.18 mm wide on a tile of 15 mm, which is 57 logical units.
    const double side = size / scale;
    const Press press{pen, std::clamp(1.2 * std::sqrt(57 / side), .7, 1.2)};
    const Plan& plan = plan_of(tile.design, tile.rotation);
    const std::vector<Prop> badges = shown_badges(plan, std::clamp(static_cast<int>(side), 56, 100));
    const Frame frame(pen, {}, size / 100.);
    pen.box(0, 0, 100, 100).fill(white);
    cut_fields(press, plan, tile, badges);
    cut_ways(press, plan);
    cut_cities(press, plan, badges, seed_of(design_of(tile.design)) + index(tile.rotation));
    cut_landmarks(press, plan);
    for (const Prop& badge : badges) paint_badge(pen, badge.badge, badge.at, badge.radius);
    pen.box(0, 0, 100, 100).stroke(black, press.hair);  // Its neighbour has the other half.
    if (plan.in_carcassonne) cut_carcassonne(press, *plan.in_carcassonne);
}

void cut_surface(Pen& pen, SurfacePicture surface, Sheet sheet) {
    const Frame frame(pen, {}, sheet.scale);
    const Point size{sheet.width / sheet.scale, sheet.height / sheet.scale}, middle = size * .5;
    switch (surface) {
        case SurfacePicture::wood: pen.box(0, 0, size.x, size.y).fill(white); break;
        case SurfacePicture::parchment:
            pen.box(1, 1, size.x - 2, size.y - 2, 7).keep().fill(white).stroke(black, 1.5);
            break;
        case SurfacePicture::flourish:
            pen.line({{1, middle.y}, {size.x - 1, middle.y}}).stroke(black, 1);
            pen.star(middle, middle.y, 4).fill(black);
            break;
    }
}

}  // namespace bastide::art::woodcut
