#pragma once

#include <cairo.h>
#include <hb.h>

#include <map>
#include <vector>

#include "paint/text_runs.hpp"

namespace bastide::paint {

/// The glyphs of a run, placed from the origin along the baseline.
struct Glyphs {
    cairo_font_face_t* face = nullptr;
    double em = 0, width = 0;
    std::vector<cairo_glyph_t> placed;
    std::vector<cairo_text_cluster_t> clusters;

    /// Draws them in the pen's colour, as standing for the run's characters.
    void show(cairo_t* pen, const TextRun& run) const;
};

/// Turns text into glyphs for cairo, which draws what SDL2_ttf cannot: text in a PDF, and colour emoji at any size.
class Shaper {
public:
    /// `size` is that of the line. The glyphs must not outlive the shaper.
    Glyphs shape(const TextRun& run, double size);

private:
    struct Font {
        Owned<hb_font_t, hb_font_destroy> tables;
        Owned<cairo_font_face_t, cairo_font_face_destroy> face;
    };

    const Font& font_in(const FontFile& file);

    std::map<FontFile, Font> fonts_;
};

}  // namespace bastide::paint
