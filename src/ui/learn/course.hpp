// The lessons that come with the game, and how far the learner has got.
#pragma once

#include "ai/puzzles/theme.hpp"
#include "ui/app/app.hpp"
#include "ui/learn/attempt.hpp"
#include "ui/learn/lesson.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui {

/// The children's track has the short forms of the strategy lessons. The classroom's are for a teacher to present,
/// hand out and print: they are no part of a learner's path, and their chapter is the age that they suit.
enum class Track : std::uint8_t { rules, strategy, children, classroom };

struct CourseLesson {
    /// Its file's, without the number that orders it: "roads", "strategy-blocking", and for that one's short form
    /// "short-blocking". Progress is stored under it.
    std::string name;
    Track track = Track::rules;
    std::optional<ai::Theme> theme;  ///< Only strategy, long or short, has one.
    std::size_t number = 0;          ///< In its track, from 1.
    std::string title;
    std::string summary;
    std::string chapter;
    std::string_view text;  ///< Of its file.
    Language language = Language::english;

    /// It is read, and so played through, when it is first asked for.
    const Lesson& lesson() const;
};

/// Track by track, in order, and in the language being spoken. Only the headings are read for this.
const std::vector<CourseLesson>& course();
std::span<const CourseLesson> lessons_of(Track track);
/// An unchanged copy of one of them is translated too.
Prose prose_of(std::string_view lesson_text);
/// Its place in the course, or the course's size if there is none.
std::size_t lesson_called(std::string_view name);

ScreenPtr lesson_screen(std::size_t place_in_course);

/// How a lesson is gone through, when that is not by a learner alone from its start.
struct LessonRun {
    std::size_t first_step = 0;
    /// Makes it a pupil's work, in which nothing shows an answer before a try. It hears of every try, with its step.
    std::function<void(App&, std::size_t, const Attempt&)> on_attempt;
    std::function<void(App&, std::size_t)> on_step;  ///< As each is reached.
    Action on_end;                                   ///< After the last step, in place of closing.
    Action on_leave;                                 ///< Likewise for Esc or Leave.
};
/// No progress is kept for it.
ScreenPtr lesson_screen(Lesson lesson, LessonRun run = {});

}  // namespace bastide::ui
