#pragma once

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// All that is wrong with a lesson, as a list that scrolls, and a button to mend it.
ScreenPtr lesson_faults_screen(std::string file_name, std::vector<std::string> faults, Action edit);

}  // namespace bastide::ui
