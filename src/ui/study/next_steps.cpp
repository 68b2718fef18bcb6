#include "ui/study/next_steps.hpp"

#include "ui/app/screens.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/study/path.hpp"
#include "ui/study/practice.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::vector<Door> next_steps(const Learner& learner, bool has_played, bool offers_farmers) {
    const CoursePart part = part_reached(learner);
    std::vector<Door> steps;
    if (offers_farmers && !learner.is_child())
        steps.push_back({"farmers lesson", art::Icon::book, say("Ready for farmers?"), say("A short lesson"),
                         [](App& app) { open_lesson(app, "farmers"); }});
    else if (const CourseLesson* lesson = next_lesson_in(part, learner))
        steps.push_back({"next lesson", art::Icon::book, lesson->title, say("Next lesson"), lesson_opener(*lesson)});

    const Agenda agenda = agenda_of(learner);
    if (agenda.is_open() || agenda.is_done)
        steps.insert(agenda.is_open() && agenda.due > 0 ? steps.begin() : steps.end(), practice_door(learner));
    // A puzzle takes all the rules for granted.
    if (part != CoursePart::rules || learner.puzzles_tried() > 0 ||
        (has_played && lessons_done_in(CoursePart::rules, learner) == 0))
        steps.push_back(daily_door(learner));
    return steps;
}

}  // namespace bastide::ui
