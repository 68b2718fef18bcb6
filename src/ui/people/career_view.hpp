// One regular's bests, trend and head-to-head.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/people/standings.hpp"

namespace bastide::ui {

std::string name_of(Feat feat);

/// The career must outlive the view, and the screen keeps `scroll`.
View career_view(const Regular& regular, const Career& career, float& scroll);

}  // namespace bastide::ui
