#include "ui/editor/ways_out.hpp"

#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {
namespace {

std::optional<std::size_t> first_step_with(const Manuscript& manuscript, std::vector<StepFault> StepDraft::*troubles) {
    for (std::size_t number = 0; number < manuscript.size(); ++number)
        if (!(manuscript.step(number).*troubles).empty()) return number;
    return std::nullopt;
}

void go_out(App& app, Assignment assignment, LessonUse use) {
    switch (use) {
        case LessonUse::present: return present(app, std::move(assignment));
        case LessonUse::hand_out: return app.push(hand_out_screen(std::move(assignment)));
        case LessonUse::print: return app.push(print_screen({std::move(assignment)}));
    }
}

}  // namespace

void try_lesson(App& app, const Desk& desk) {
    std::optional<Lesson> lesson = desk.manuscript().rehearsal();
    if (!lesson) return app.warn(say("No step is finished yet, so there is nothing to try."));
    const auto faulty = desk.step().faults.empty() ? first_step_with(desk.manuscript(), &StepDraft::faults) : desk.at();
    // Hearing of the tries makes it a pupil's work, with the answers hidden.
    app.push(lesson_screen(std::move(*lesson), {.first_step = desk.manuscript().place_in_rehearsal(desk.at()),
                                                .on_attempt = [](App&, std::size_t, const Attempt&) {}}));
    app.notify(faulty ? say("Step {number} is not finished, and is left out.", {{"number", *faulty + 1}})
                      : say("This is what pupils see. “Leave” goes back to the editor."));
}

void use_lesson(App& app, Desk& desk, LessonUse use) {
    auto lesson = desk.manuscript().lesson();
    if (!lesson) {
        desk.open_step(first_step_with(desk.manuscript(), &StepDraft::faults).value_or(desk.at()));
        return app.warn(lesson.error());
    }
    desk.keep(app);
    Action go = [assignment = assignment_of(std::move(*lesson)), use](App& on) { go_out(on, assignment, use); };
    const auto doubtful = first_step_with(desk.manuscript(), &StepDraft::reminders);
    if (!doubtful) return go(app);
    desk.open_step(*doubtful);
    app.push(question_screen({say("Step {number} may not be finished", {{"number", *doubtful + 1}}),
                              desk.step().reminders.front().words, say("Go on anyway"), std::move(go)}));
}

}  // namespace bastide::ui::editor
