// A lesson as a slide show: its title, a part for each step, and a closing slide.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/slides/slide.hpp"

namespace bastide::ui {

struct LessonShowing {
    std::optional<std::size_t> first_step;  ///< With none, it begins with the title.
    /// Is told the step that was on show, once the show has closed.
    std::function<void(App&, std::size_t)> on_leave;
    Action next_lesson;  ///< If there is one, the closing slide offers it.
};

/// It records nothing.
ScreenPtr lesson_show(Lesson lesson, LessonShowing showing = {});

}  // namespace bastide::ui
