// Views on paper.
#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

Page paper(const TextMeasure& measure, const View& content, Size size = a4_page, float scale = 1,
           Theme theme = Theme::print);
/// The views in order, in as many columns of this size as they need.
Views broken_up(Views views, const Page& page, Size room, float gap);

}  // namespace bastide::ui
