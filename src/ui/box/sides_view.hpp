// Four sides with nothing between them, which is how a family of tiles is shown.
#pragma once

#include <span>

#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Clockwise from the top. Sides that are not yet given stay blank.
void draw_sides(Page& page, Rect square, std::span<const Terrain> sides, float opacity = 1);
/// "City, Road, Field, Road".
std::string sides_in_words(std::span<const Terrain> sides);

}  // namespace bastide::ui
