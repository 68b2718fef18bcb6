#include "art/tile/tile.hpp"

#include "art/canvas/image.hpp"
#include "art/draw.hpp"
#include "art/pieces/pieces.hpp"

namespace bastide::art {
namespace {

/// In pixels. On a smaller tile an inn is a speck and a cathedral is lost among the houses, so bold badges stand in.
constexpr int least_size_for_buildings = 50;

void paint_standing(Easel& easel) {
    const Plan& plan = easel.plan;
    Pen& pen = easel.pen;
    paint_soft_shadow(pen, easel.detail == Detail::finest ? .35 : .55, .36, [&](Pen& shade) {
        if (easel.detail > Detail::coarse) easel.city.cast_shadows(shade);
        for (const Wall& wall : plan.walls)
            if (!wall.is_beneath) cast_wall_shadow(shade, wall);
        easel.country.cast_shadows(shade);
    });
    easel.city.paint_all(pen, easel.detail);
    for (const Wall& wall : plan.walls)
        if (!wall.is_beneath) paint_rampart(pen, wall, easel.detail);
    easel.country.paint_all(pen, easel.detail);
}

/// The tooth of printed card.
void add_grain(Image& image, int size, std::uint32_t seed) {
    for (int y = 0; y < size; ++y)
        for (std::uint32_t& pixel : image.pixels(y)) {
            const std::uint32_t level = 256 - scramble(seed++) % 9;
            pixel = 0xFF000000U | ((pixel & 0xFF00FFU) * level >> 8 & 0xFF00FFU) |
                    ((pixel & 0xFF00U) * level >> 8 & 0xFF00U);
        }
}

/// Just enough edge to count tiles by.
void paint_bevel(Pen& pen, double size) {
    const double width = std::max(1., std::floor(size / 200));
    pen.box(0, 0, size, width).box(0, 0, width, size).fill(palette::cream, .08);
    pen.box(0, size - width, size, width).box(size - width, 0, width, size).fill(palette::ink, .2);
}

}  // namespace

std::vector<Prop> shown_badges(const Plan& plan, int size) {
    const double growth = std::clamp(1.65 - size / 200., 1., 1.42);
    const double least_scoring_radius =
        size < least_size_for_buildings ? std::min(800. / size, 21.) : 0;  // 16 px across
    std::vector<Prop> badges;
    for (Prop prop : plan.props) {
        if (prop.kind == PropKind::cathedral && size < least_size_for_buildings) {
            prop.badge = BadgePicture::cathedral;
        } else if (prop.kind == PropKind::inn) {
            prop.at = prop.at + Point{.56, .4} * prop.radius;
            prop.radius = std::max(7.4 * std::pow(growth, 1.5), least_scoring_radius);
        } else if (prop.kind == PropKind::badge) {
            prop.radius = std::max(badge_radius * growth, is_spent_once_laid(prop.badge) ? 0 : least_scoring_radius);
        } else {
            continue;
        }
        const double margin = prop.radius * 1.1 + 1;
        prop.at = {std::clamp(prop.at.x, margin, 100 - margin), std::clamp(prop.at.y, margin, 100 - margin)};
        badges.push_back(prop);
    }
    return badges;
}

void paint_tile(Pen& pen, const TilePicture& tile, int size) {
    const Plan& plan = plan_of(tile.design, tile.rotation);
    const std::uint32_t seed = scramble(seed_of(design_of(tile.design)) + tile.copy * 4 + index(tile.rotation));
    Image image(size, size, CAIRO_FORMAT_RGB24);
    Easel easel{image.pen(), plan, detail_for(size), seed};
    cairo_set_tolerance(easel.pen.context(), .2);
    {
        const Frame frame(easel.pen, {}, size / 100.);
        for (const auto step : {paint_fields, paint_rivers, paint_roads, paint_underpass, paint_crossings, paint_cities,
                                paint_landmarks, add_towers})
            step(easel);
        paint_standing(easel);
        for (const Prop& badge : shown_badges(plan, size)) paint_badge(easel.pen, badge.badge, badge.at, badge.radius);
    }
    paint_bevel(image.pen(), size);
    if (plan.in_carcassonne) {  // It covers the bevel, so that the town is all one.
        const Frame frame(easel.pen, {}, size / 100.);
        paint_carcassonne(easel);
    }
    add_grain(image, size, seed);
    image.lay(pen);
}

}  // namespace bastide::art
