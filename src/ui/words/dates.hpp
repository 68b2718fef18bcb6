#pragma once

#include "ui/input.hpp"

namespace bastide::ui {

/// "17 May 2026".
std::string day_words(LocalTime time);
/// "17 May 2026, 20:30".
std::string date_words(LocalTime time);

}  // namespace bastide::ui
