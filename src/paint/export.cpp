#include "paint/export.hpp"

#include <fmt/core.h>

#include "paint/compositor.hpp"
#include "paint/headway.hpp"
#include "paint/image_files.hpp"

namespace bastide::paint {
namespace {

/// The scene with nothing in motion, so that every picture is painted at its own size.
ui::Scene at_rest(ui::Scene scene) {
    scene.upcoming.clear();
    for (ui::Shape& shape : scene.shapes) {
        if (auto* sprite = std::get_if<ui::Sprite>(&shape)) sprite->passing = false;
        if (auto* tiles = std::get_if<ui::Tiles>(&shape)) tiles->grid.zooming = false;
        if (auto* outline = std::get_if<ui::Outline>(&shape)) outline->grid.zooming = false;
    }
    return scene;
}

/// A frame is all or nothing, so to tell of progress the tiles are first shown a few at a time. The compositor keeps
/// them.
void paint_tiles_ahead(const ui::Scene& scene, Compositor& compositor, const Image& image, Headway& headway) {
    constexpr std::size_t at_once = 6;
    for (const ui::Shape& shape : scene.shapes) {
        const auto* board = std::get_if<ui::Tiles>(&shape);
        if (board == nullptr) continue;
        ui::Tiles part = *board;
        part.tiles.clear();
        for (std::span rest(board->tiles); !rest.empty() && !headway.is_stopped();) {
            const auto some = rest.first(std::min(at_once, rest.size()));
            rest = rest.subspan(some.size());
            part.tiles.assign(some.begin(), some.end());
            compositor.compose({scene.size, scene.scale, {part}}, image, {});
            headway.note_tiles(some.size());
        }
    }
}

Rgba unpremultiplied(std::uint32_t colour) {
    const std::uint32_t alpha = colour >> 24;
    const auto channel = [&](int shift) {
        return static_cast<std::uint8_t>(std::min(255U, ((colour >> shift & 255U) * 255 + alpha / 2) / alpha));
    };
    return alpha == 0 ? Rgba{} : Rgba{channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

Result<Pixels, ExportError> to_pixels(const ui::Scene& scene, Fonts& fonts, const Onlooker& onlooker) {
    const PixelRect bounds = snapped({0, 0, scene.size.width, scene.size.height}, scene.scale);
    if (bounds.empty() || std::max(bounds.width, bounds.height) > max_export_side) {
        return ExportError{fmt::format("the picture would be {} by {} pixels, but a side must be from 1 to {}",
                                       bounds.width, bounds.height, max_export_side)};
    }
    const Image image(bounds.width, bounds.height);
    const ui::Scene still = at_rest(scene);
    Compositor compositor(fonts.typesetter(), nullptr);
    Headway headway({&still, 1}, onlooker);
    if (onlooker) paint_tiles_ahead(still, compositor, image, headway);
    if (headway.is_stopped()) return Headway::stopped();
    do {
        compositor.compose(still, image, {});
    } while (!compositor.is_final());

    Pixels pixels{bounds.width, bounds.height, {}};
    pixels.colours.reserve(static_cast<std::size_t>(bounds.width) * bounds.height);
    for (int y = 0; y < bounds.height; ++y) {
        std::transform(image.colours(y), image.colours(y) + bounds.width, std::back_inserter(pixels.colours),
                       unpremultiplied);
    }
    return pixels;
}

Result<std::string, ExportError> to_png(const ui::Scene& scene, Fonts& fonts, const Onlooker& onlooker) {
    auto pixels = to_pixels(scene, fonts, onlooker);
    if (!pixels) return pixels.error();
    return png_of(*pixels);
}

}  // namespace bastide::paint
