#include "ui/editor/ways_out.hpp"

#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::editor {
namespace {

std::vector<std::size_t> steps_that(const Manuscript& manuscript, bool (*test)(const StepDraft&)) {
    std::vector<std::size_t> found;
    for (std::size_t number = 0; number < manuscript.size(); ++number)
        if (test(manuscript.step(number))) found.push_back(number);
    return found;
}

bool has_faults(const StepDraft& step) { return !step.faults.empty(); }
bool has_blank_answer(const StepDraft& step) { return step.lacks_answer; }
bool is_unchecked(const StepDraft& step) { return step.has_unchecked_words; }
bool has_reminders(const StepDraft& step) { return !step.reminders.empty(); }

std::string about_step(std::size_t number, const std::string& words) {
    return say("Step {step}: {fault}", {{"step", number + 1}, {"fault", words}});
}

std::string doubts_about(const Manuscript& manuscript) {
    std::vector<std::string> doubts;
    std::string numbers;
    const std::vector<std::size_t> unchecked = steps_that(manuscript, is_unchecked);
    for (std::size_t number : unchecked) numbers += (numbers.empty() ? "" : ", ") + std::to_string(number + 1);
    if (!unchecked.empty())
        doubts.push_back(
            say_count("The position of step {steps} has changed since its words were written. Its "
                      "sentences and answers may now be false.",
                      "The positions of steps {steps} have changed since their words were written. Their "
                      "sentences and answers may now be false.",
                      std::ssize(unchecked), {{"steps", numbers}}));
    if (const auto others = steps_that(manuscript, has_reminders); !others.empty())
        doubts.push_back(about_step(others.front(), manuscript.step(others.front()).reminders.front().words));
    return as_sentences(doubts);
}

}  // namespace

std::string unchecked_notice() { return say("The position has changed: check the words."); }

std::optional<std::size_t> step_to_see_to(const Manuscript& manuscript) {
    for (const auto test : {has_faults, has_blank_answer, is_unchecked, has_reminders})
        if (const auto steps = steps_that(manuscript, test); !steps.empty()) return steps.front();
    return std::nullopt;
}

void go_out(App& app, Assignment assignment, LessonUse use) {
    switch (use) {
        case LessonUse::present: return present(app, std::move(assignment));
        case LessonUse::hand_out: return app.push(hand_out_screen(std::move(assignment)));
        case LessonUse::print: return app.push(print_screen({std::move(assignment)}));
    }
}

void try_lesson(App& app, const Desk& desk) {
    std::optional<Lesson> lesson = desk.manuscript().rehearsal();
    if (!lesson) return app.warn(say("No step is finished yet, so there is nothing to try."));
    const std::vector<std::size_t> left_out = steps_that(desk.manuscript(), has_faults);
    std::optional<std::size_t> faulty;
    if (!left_out.empty()) faulty = has_faults(desk.step()) ? desk.at() : left_out.front();
    // Hearing of the tries makes it a pupil's work, with the answers hidden.
    app.push(lesson_screen(std::move(*lesson), {.first_step = desk.manuscript().place_in_rehearsal(desk.at()),
                                                .on_attempt = [](App&, std::size_t, const Attempt&) {}}));
    app.notify(faulty ? say("Step {number} is not finished, and is left out.", {{"number", *faulty + 1}})
                      : say("This is what pupils see. “Leave” goes back to the editor."));
}

void use_lesson(App& app, const Manuscript& manuscript, LessonUse use) {
    auto lesson = manuscript.lesson();
    if (!lesson) return app.warn(lesson.error());
    const auto step = step_to_see_to(manuscript);
    if (step && manuscript.step(*step).lacks_answer)
        return app.warn(about_step(*step, manuscript.step(*step).reminders.front().words));
    Action go = [assignment = assignment_of(std::move(*lesson)), use](App& on) { go_out(on, assignment, use); };
    if (!step) return go(app);
    app.push(question_screen({say("Step {number} may not be finished", {{"number", *step + 1}}),
                              doubts_about(manuscript), say("Go on anyway"), std::move(go), Tone::danger}));
}

void use_lesson(App& app, Desk& desk, LessonUse use) {
    desk.open_step(step_to_see_to(desk.manuscript()).value_or(desk.at()));
    if (desk.manuscript().is_sound()) desk.keep(app);
    use_lesson(app, desk.manuscript(), use);
}

}  // namespace bastide::ui::editor
