#pragma once

#include "ui/kit/page.hpp"

namespace bastide::ui {

/// A few sentences in a dark bubble that the pointer reaches through.
Size note_size(const Page& page, std::string_view text, float most_width = 320);
void draw_note(Page& page, Rect rect, std::string_view text, bool is_warning);

}  // namespace bastide::ui
