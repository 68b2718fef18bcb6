#pragma once

#include <cairo.h>
#include <hb.h>

#include "paint/system_fonts.hpp"

namespace bastide::paint {

/// One font in memory. HarfBuzz, SDL2_ttf and cairo all read these same bytes.
class Typeface {
public:
    /// The bytes must last as long as the program.
    explicit Typeface(std::string_view built_in);
    explicit Typeface(const FontFile& file);

    /// Never, for a file that is missing or damaged, or that not all three libraries read, such as a WOFF.
    bool can_show(std::u32string_view characters, Colouring colouring) const;

    std::string_view bytes() const;
    int index_in_file() const { return index_; }
    hb_font_t* tables() const { return tables_.get(); }
    /// Null if FreeType can't read it.
    cairo_font_face_t* cairo_face() const;

private:
    using Blob = Owned<hb_blob_t, hb_blob_destroy>;

    Typeface(Blob blob, int index);

    Blob blob_;
    int index_;
    Owned<hb_font_t, hb_font_destroy> tables_;
    std::optional<Colouring> colouring_;  ///< None if it has neither outlines nor colours.
    mutable Owned<cairo_font_face_t, cairo_font_face_destroy> cairo_face_;  ///< Made when first needed.
};

}  // namespace bastide::paint
