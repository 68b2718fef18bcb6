// Wood, parchment and banners, at any size.
#include <array>

#include "art/canvas/dice.hpp"
#include "art/canvas/image.hpp"
#include "art/pieces/pieces.hpp"

namespace bastide::art {
namespace {

constexpr Tone ruling = 0x9A7638;

/// How light the walnut is at a pixel, from 0 to 1.
double wood_light(double x, double y, Sheet sheet) {
    constexpr double plank_width = 150;
    const double down = y / sheet.scale + 40;
    const auto plank = static_cast<std::uint32_t>(down / plank_width);
    const double from_joint = down - plank * plank_width;
    const double along = x / sheet.scale + plank * 917;
    const double across = down + 30 * noise(along / 420, down / 70, plank);
    const double grain = .3 * noise(along / 260, across / 2.2, 1) + .3 * noise(along / 500, across / 11, 2) +
                         .22 * noise(plank * 3.3, along / 700, 4);
    const Point off_centre{(x / sheet.width - .42) / .62, (y / sheet.height - .5) / .82};
    const double lamp = 1 - std::min(.8, .62 * (off_centre.x * off_centre.x + off_centre.y * off_centre.y));
    const double joint = from_joint < 2 ? .35 : from_joint < 3 ? 1.2 : 1;
    return (.68 + grain * .34) * lamp * joint;
}

/// The grain runs along the rows, so it is worked out at wide steps and blended between them.
void paint_wood(Pen& pen, Sheet sheet) {
    constexpr int shades = 256;
    std::array<std::uint32_t, shades> walnut{};
    for (int shade = 0; shade < shades; ++shade) walnut[shade] = mix(0x120A07, 0x5C3B25, shade / (shades - 1.)).pixel();
    std::array<float, 2048> pores{};
    for (std::size_t at = 0; at < pores.size(); ++at) pores[at] = 9 * noise(at / 16., 0, 3, pores.size() / 16);

    const int step = static_cast<int>(32 * std::max(1., sheet.scale));
    const auto fill_row = [&](std::span<std::uint32_t> row, int y) {
        const std::uint32_t first_pore = scramble(y) >> 8;
        double light = wood_light(0, y, sheet);
        for (int start = 0; start < sheet.width; start += step) {
            const double next = wood_light(start + step, y, sheet);
            const float from = light * shades, slope = (next - light) * shades / step;
            for (int x = start, end = std::min(start + step, sheet.width); x < end; ++x) {
                const float shade = from + slope * (x - start) + pores[(first_pore + x) % pores.size()];
                row[x] = walnut[std::clamp(static_cast<int>(shade), 0, shades - 1)];
            }
            light = next;
        }
    };
    // A band at a time, since a second copy of a whole window of it would be the program's peak of memory.
    constexpr int band_height = 64;
    Image band(sheet.width, band_height, CAIRO_FORMAT_RGB24);
    for (int top = 0; top < sheet.height; top += band_height) {
        for (int y = 0; y < band_height; ++y) fill_row(band.pixels(y), top + y);
        const Frame frame(pen, {0, static_cast<double>(top)});
        band.lay(pen);
    }
}

constexpr int skin_size = 256;
constexpr Tone foxing = 0xD5B983;

/// A square of parchment that repeats without a join.
const std::vector<std::uint32_t>& parchment_skin() {
    static const std::vector<std::uint32_t> skin = [] {
        std::vector<std::uint32_t> pixels;
        pixels.reserve(skin_size * skin_size);
        for (int y = 0; y < skin_size; ++y)
            for (int x = 0; x < skin_size; ++x) {
                const double stain = .06 * noise(x / 64., y / 64., 1, 4) + .045 * noise(x / 8., y / 8., 2, 32);
                const double speck = scramble(y * skin_size + x) % 100 * .001;
                pixels.push_back(mix(lit(palette::paper, .3), foxing, .08 + stain + speck).pixel());
            }
        return pixels;
    }();
    return skin;
}

void paint_parchment(Pen& pen, Sheet sheet) {
    Image skin(skin_size, skin_size, CAIRO_FORMAT_RGB24);
    for (int y = 0; y < skin_size; ++y)
        std::copy_n(parchment_skin().begin() + y * skin_size, skin_size, skin.pixels(y).begin());
    const double corner = 8 * sheet.scale;
    const auto inset = [&](double by) -> Pen& {
        return pen.box(by, by, sheet.width - 2 * by, sheet.height - 2 * by, corner - by);
    };
    skin.dip(pen, CAIRO_EXTEND_REPEAT);
    cairo_fill(inset(0).context());

    // It darkens towards its edges.
    constexpr int rings = 10;
    const double shortest = std::min(sheet.width, sheet.height);
    const double ring_width = std::max(1., std::floor(std::min(24 * sheet.scale, shortest / 4) / rings));
    cairo_set_line_join(pen.context(), CAIRO_LINE_JOIN_MITER);
    for (int ring = 0; ring < rings && (ring + 1) * ring_width * 2 < shortest; ++ring)
        inset((ring + .5) * ring_width).stroke(foxing, ring_width, .34 * ease(1 - (ring + .5) / rings));
    const double rule = std::max(1., std::round(sheet.scale));
    if (shortest > 12 * sheet.scale) inset(std::round(4 * sheet.scale) + rule / 2).stroke(ruling, rule, .55);
}

void paint_flourish(Pen& pen, Sheet sheet) {
    const double rule = std::max(1., std::round(sheet.scale));
    const double top = std::floor((sheet.height - rule) / 2);
    const Point middle{sheet.width / 2., top + rule / 2};
    const double arm = std::max(0., middle.x - 10 * sheet.scale);
    pen.box(0, top, arm, rule).fade(ruling, {0, 0}, .15, {arm / 2, 0}, .75);
    pen.box(sheet.width - arm, top, arm, rule).fade(ruling, middle * 2, .15, middle * 2 - Point{arm / 2, 0}, .75);
    const Frame frame(pen, middle, std::min(sheet.scale, sheet.height / 8.));
    pen.path("M -5 0 0 -3.5 5 0 0 3.5 Z").fill(ruling);
}

}  // namespace

void paint_surface(Pen& pen, SurfacePicture surface, Sheet sheet) {
    switch (surface) {
        case SurfacePicture::wood: paint_wood(pen, sheet); break;
        case SurfacePicture::parchment: paint_parchment(pen, sheet); break;
        case SurfacePicture::flourish: paint_flourish(pen, sheet); break;
    }
}

void paint_banner(Pen& pen, Colour colour, Sheet sheet) {
    const Tone tone = rgba_of(colour);
    const double edge = sheet.scale, right = sheet.width - edge, bottom = sheet.height - edge;
    const double point = std::min(16 * sheet.scale, sheet.height / 3.) + edge;
    // Dark writing needs the pale colours kept pale, and white writing needs the others deep.
    const Tone top = lit(tone, is_pale(colour) ? .25 : -.1), foot = lit(tone, is_pale(colour) ? -.1 : -.55);
    pen.polygon({{point, edge}, {right, edge}, {right, bottom}, {point, bottom}, {edge, sheet.height / 2.}});
    pen.keep()
        .fill({{0, 0}, {0, bottom}, {top, foot}})
        .stroke(lit(palette::gold, is_pale(colour) ? -.45 : 0), 2 * edge);
}

}  // namespace bastide::art
