// Lays a line out. Measuring, the screen and a PDF all start from this.
#pragma once

#include <vector>

#include "paint/text_runs.hpp"

namespace bastide::paint {

/// An em in quarters of a pixel.
enum class TypeSize : std::uint16_t {};

inline TypeSize type_size(ui::Font font, float scale) {
    return static_cast<TypeSize>(std::clamp(whole(font.size * scale * 4), 4, 4 * 512));
}
constexpr float pixels_of(TypeSize size) { return static_cast<float>(index(size)) / 4; }

/// A run with its size and place, in pixels.
struct ShapedRun : TextRun {
    TypeSize size{};  ///< Of its own font.
    double left = 0, width = 0;
    std::vector<cairo_glyph_t> glyphs;  ///< From its own left end. None where the system draws it.
    std::vector<cairo_text_cluster_t> clusters;

    Phrase phrase() const { return {text, face, pixels_of(size), right_to_left}; }
    /// The pixels to a unit of its typeface's tables.
    double font_unit() const;
    /// Draws the glyphs at the pen's origin and in its colour, as standing for the run's characters.
    void show(cairo_t* pen) const;
};

ShapedRun shaped(TextRun run, TypeSize line_size, SystemFonts& system);

std::vector<ShapedRun> shaped_line(std::string_view text, ui::Face face, TypeSize size, FontFinder& finder);

}  // namespace bastide::paint
