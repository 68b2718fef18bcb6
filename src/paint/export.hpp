// Scenes as files and pixels, at final quality. None of this needs a display or `SDL_Init`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "paint/fonts.hpp"
#include "ui/scene.hpp"

namespace bastide::paint {

/// Rows from the top, with no padding, in SDL_PIXELFORMAT_RGBA32. Transparent where the scene has nothing.
struct Pixels {
    int width = 0, height = 0;
    std::vector<art::Rgba> colours;

    art::Rgba at(int x, int y) const { return colours[static_cast<std::size_t>(y) * width + x]; }
};

struct ExportError {
    std::string message;
};

/// Is told now and then how much of an export is done, from 0 to 1, and says whether to go on.
using Onlooker = std::function<bool(float done)>;

/// The longest side of an exported picture, in pixels.
inline constexpr int max_export_side = 8192;

/// The picture is `scene.size` times `scene.scale` pixels.
Result<Pixels, ExportError> to_pixels(const ui::Scene& scene, Fonts& fonts, const Onlooker& onlooker = {});

/// The bytes of a PNG file.
Result<std::string, ExportError> to_png(const ui::Scene& scene, Fonts& fonts, const Onlooker& onlooker = {});

inline constexpr float pdf_points_a_unit = 0.75F;

/// The bytes of a PDF file with a page for each scene, whose text can be searched and copied.
/// A logical unit is `points_a_unit` points: at 0.75, an A4 page is 794 by 1123 units.
Result<std::string, ExportError> to_pdf(std::span<const ui::Scene> pages, Fonts& fonts,
                                        float points_a_unit = pdf_points_a_unit, const Onlooker& onlooker = {});

}  // namespace bastide::paint
