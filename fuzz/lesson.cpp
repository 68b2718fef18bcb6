// The text of a lesson.
#include "ui/learn/lesson.hpp"

#include "fuzz.hpp"
#include "ui/authoring/manuscript.hpp"

namespace bastide::fuzz {
namespace {

void expect_playable(const ui::Lesson& lesson, const ui::LessonStep& step) {
    expect(is_plain(step.text + step.done), "what a lesson says is plain text");
    if (step.kind != ui::LessonStep::Kind::task) return;
    const Game before = lesson.tables.at(step.table).up_to(step.waits);
    expect(!objection_to(step, before.state(), lesson.solution(step)), "a task accepts its own solution");
    const std::vector<Move> other = ui::decisions_in(before).at(0);
    if (const auto reply = objection_to(step, before.state(), other))
        expect(!reply->empty(), "a wrong move has a reply");
}

void expect_editable(std::string_view input, bool is_sound) {
    const ui::Edited manuscript = ui::Manuscript::open(input);
    expect(manuscript || !is_sound, "the editor opens every sound lesson");
    if (!manuscript) return;
    expect(manuscript->text() == input, "a lesson is saved as it was opened");
    expect(manuscript->is_sound() == is_sound, "the editor finds a fault just when the reader does");
}

}  // namespace

void try_input(std::string_view input) {
    const auto lesson = ui::read_lesson(input);
    expect_editable(input, static_cast<bool>(lesson));
    if (!lesson) {
        expect(!lesson.error().empty(), "a refusal names a fault");
        for (const std::string& fault : lines_in(lesson.error())) expect_words(fault);
        return;
    }
    expect(!lesson->title.empty() && !lesson->steps.empty(), "a lesson has a title and a step");
    for (const ui::LessonStep& step : lesson->steps) expect_playable(*lesson, step);
}

}  // namespace bastide::fuzz
