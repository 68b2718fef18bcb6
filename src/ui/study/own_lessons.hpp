// The lessons that were made or kept on this machine.
#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

struct OwnLesson {
    Paper paper;
    std::string title;
};

/// Newest first. None is played through, so one that has faults is listed too.
std::vector<OwnLesson> own_lessons(const App& app);

}  // namespace bastide::ui
