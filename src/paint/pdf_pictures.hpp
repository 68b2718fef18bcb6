// Pictures as a PDF stores them.
#pragma once

#include <map>
#include <string_view>

#include "paint/painting.hpp"

namespace bastide::paint {

/// A copy of a colour image. One that is opaque is stored as a JPEG, which for a tile is several times smaller.
CairoSurface for_pdf(const Image& image);

/// Pictures with the same name are stored once.
void name_for_pdf(cairo_surface_t* picture, std::string_view name);

/// Stretches a picture over a rectangle in the pen's units.
void place_picture(cairo_t* pen, cairo_surface_t* picture, ui::Rect rect, float opacity);

/// Draws line art as paths, of which a document stores each picture once.
class LineArtStore {
public:
    void place(cairo_t* pen, const art::Picture& picture, ui::Rect rect);

private:
    std::map<Subject, CairoSurface> recordings_;
};

}  // namespace bastide::paint
