// What was laid out at one size, shown at another.
#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// Adds a scene's shapes, `factor` times as large and with its corner at `corner`. Its clips are left out.
void add_scaled(Page& page, const Scene& scene, Point corner, float factor);

/// The view as it would be in room that is larger by `1 / factor`. `ruler` is an empty page of the right theme, large
/// enough for that, and must outlive the view.
View shrunk(View view, float factor, const Page& ruler);

}  // namespace bastide::ui
