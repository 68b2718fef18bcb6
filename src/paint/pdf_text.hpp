#pragma once

#include "paint/typesetter.hpp"

namespace bastide::paint {

/// Writes text as glyphs of embedded fonts, with the characters behind them, so that it can be searched and copied.
/// The pen is in logical units.
void write_text(cairo_t* pen, Typesetter& typesetter, const ui::Text& text);

}  // namespace bastide::paint
