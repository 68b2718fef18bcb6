// The way from a round to the screen of each kind of exercise, and to a lesson.
#include "ui/app/screens.hpp"
#include "ui/learn/course.hpp"
#include "ui/progress/round.hpp"

namespace bastide::ui {

ScreenPtr exercise_screen(const std::shared_ptr<Round>& round) {
    switch (round->current().kind) {
        case Exercise::Kind::question: return question_screen(round);
        case Exercise::Kind::puzzle: return puzzle_screen(round);
        case Exercise::Kind::own_move: break;
    }
    return own_move_screen(round);
}

void open_lesson(App& app, std::string_view name) {
    if (const std::size_t place = lesson_called(name); place < course().size()) app.push(lesson_screen(place));
}

}  // namespace bastide::ui
