#pragma once

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// All that is wrong with a lesson, as a list that scrolls.
ScreenPtr lesson_faults_screen(std::string file_name, std::vector<std::string> faults);

}  // namespace bastide::ui
