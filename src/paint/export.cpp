#include "paint/export.hpp"

#include <fmt/core.h>

#include "paint/compositor.hpp"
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

Rgba unpremultiplied(std::uint32_t colour) {
    const std::uint32_t alpha = colour >> 24;
    const auto channel = [&](int shift) {
        return static_cast<std::uint8_t>(std::min(255U, ((colour >> shift & 255U) * 255 + alpha / 2) / alpha));
    };
    return alpha == 0 ? Rgba{} : Rgba{channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

Result<Pixels, ExportError> to_pixels(const ui::Scene& scene, Fonts& fonts) {
    const PixelRect bounds = snapped({0, 0, scene.size.width, scene.size.height}, scene.scale);
    if (bounds.empty() || std::max(bounds.width, bounds.height) > max_export_side) {
        return ExportError{fmt::format("the picture would be {} by {} pixels, but a side must be from 1 to {}",
                                       bounds.width, bounds.height, max_export_side)};
    }
    const Image image(bounds.width, bounds.height);
    const ui::Scene still = at_rest(scene);
    Compositor compositor(fonts.typesetter(), nullptr);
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

Result<std::string, ExportError> to_png(const ui::Scene& scene, Fonts& fonts) {
    auto pixels = to_pixels(scene, fonts);
    if (!pixels) return pixels.error();
    return png_of(*pixels);
}

}  // namespace bastide::paint
