#pragma once

#include <cairo.h>
#include <hb.h>

#include <map>

#include "paint/typesetter.hpp"

namespace bastide::paint {

/// Writes text as glyphs of embedded fonts, with the characters behind them, so that it can be searched and copied.
class PdfText {
public:
    explicit PdfText(Typesetter& typesetter) : typesetter_(typesetter) {}

    /// The pen is in logical units.
    void write(cairo_t* pen, const ui::Text& text);

private:
    struct Font {
        Owned<hb_font_t, hb_font_destroy> shaper;
        Owned<cairo_font_face_t, cairo_font_face_destroy> face;
    };

    const Font& font_in(const FontFile& file);
    /// Returns where the run ends.
    double write_run(cairo_t* pen, const TextRun& run, double x, double y, double size);

    Typesetter& typesetter_;
    std::map<FontFile, Font> fonts_;
};

}  // namespace bastide::paint
