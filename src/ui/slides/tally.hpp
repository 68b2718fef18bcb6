// The players and their scores on a slide, a line each.
#pragma once

#include "ui/slides/slide.hpp"

namespace bastide::ui {

/// Whether anyone ever has points, goods or a title on it, or is short of meeples.
bool needs_tally(const Slide& slide);
/// With what has been gained since `before`. The beat must outlive it.
View tally_view(const Beat& beat, const Scores& before, Font font);

}  // namespace bastide::ui
