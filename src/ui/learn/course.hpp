// The lessons that come with the game, and how far the learner has got.
#pragma once

#include "ui/app/app.hpp"
#include "ui/learn/lesson.hpp"

namespace bastide::ui {

struct CourseLesson {
    std::string name;  ///< Its file's, without the number that orders it: "roads". Progress is stored under it.
    Lesson lesson;

    Preference<bool> done() const { return {"lesson." + name, false}; }
};

/// In order, and in the language being spoken. They are read when first asked for.
const std::vector<CourseLesson>& course();
/// An unchanged copy of one of them is translated too.
Prose prose_of(std::string_view lesson_text);
/// Its place in the course.
std::size_t lesson_called(std::string_view name);

ScreenPtr lesson_screen(std::size_t place_in_course);
/// A teacher's own, for which no progress is kept.
ScreenPtr lesson_screen(Lesson lesson);

}  // namespace bastide::ui
