#pragma once

#include "bastide/record.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// Shows whether a person or a computer has a seat, and lets that be changed.
View seat_button(std::string id, std::optional<Level> computer, std::function<void(App&, std::optional<Level>)> choose);

}  // namespace bastide::ui
