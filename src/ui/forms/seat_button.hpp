#pragma once

#include "bastide/record.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// Shows whether a person or a computer has a seat, and lets that be changed.
void seat_button(Page& page, std::string id, Rect rect, std::optional<Level> computer,
                 std::function<void(App&, std::optional<Level>)> choose);

}  // namespace bastide::ui
