#include "ui/pupil/work.hpp"

#include <fmt/core.h>

#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code.hpp"
#include "ui/learn/course.hpp"
#include "ui/progress/round.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view work_format = "bastide-work 1 ";
constexpr std::string_view copy_prefix = "assignment-";

// It is followed by a line with the place, and one with the code, which has the name and the answers.
std::string head_of_work(const Assignment& assignment) {
    return fmt::format("{}{:016x}", work_format, fingerprint_of(assignment));
}

// The assignment is kept beside the work on it, so that a pupil need not find its file again.
std::string name_of_kept_copy(const Assignment& assignment) {
    return fmt::format("{}{:016x}", copy_prefix, fingerprint_of(assignment));
}

void go_on_with_lesson(App& app, const Assignment& assignment, Work& work) {
    const auto reach = [&](App& later, std::size_t step) {
        work.place = step;
        keep_work(later, assignment, work);
    };
    const auto note = [&, steps = question_steps(*assignment.lesson())](App& later, std::size_t step,
                                                                        const Attempt& attempt) {
        Attempt& first = work.hand_in.attempts.at(std::ranges::find(steps, step) - steps.begin());
        if (first != Attempt{}) return;
        first = attempt;
        keep_work(later, assignment, work);
    };
    const auto end = [&, reach](App& later) {
        reach(later, assignment.lesson()->steps.size());
        later.pop();
    };
    Lesson lesson = *assignment.lesson();
    lesson.has_short_form = false;
    app.push(lesson_screen(std::move(lesson),
                           {.first_step = work.place, .on_attempt = note, .on_step = reach, .on_end = end}));
}

void go_on_with_quiz(App& app, const Assignment& assignment, Work& work) {
    const std::vector<QuizQuestion>& questions = *assignment.quiz();
    const std::size_t first = work.place;
    std::vector<Exercise> left;
    for (std::size_t number = first; number < questions.size(); ++number)
        left.push_back(exercise_of(questions[number]));
    RoundPlan plan = plan_of(assignment.title, std::move(left));
    plan.is_assigned = true;
    plan.length = static_cast<int>(questions.size());
    plan.first_number = static_cast<int>(first) + 1;
    plan.on_mark = [&, first](App& later, std::span<const Trial> trials) {
        work.place = first + trials.size();
        if (const std::optional<Scores>& given = trials.back().given) work.hand_in.attempts.at(work.place - 1) = *given;
        keep_work(later, assignment, work);
    };
    plan.on_end = [](App& later, std::span<const Trial>) { later.pop(); };
    start_round(app, std::move(plan));
}

}  // namespace

std::size_t Work::answered() const {
    return hand_in.attempts.size() - static_cast<std::size_t>(std::ranges::count(hand_in.attempts, Attempt{}));
}

bool Work::is_finished(const Assignment& assignment) const {
    return place >= (assignment.lesson() != nullptr ? assignment.lesson()->steps.size() : assignment.quiz()->size());
}

std::vector<Work> work_on(const App& app, const Assignment& assignment) {
    const std::string head = head_of_work(assignment);
    std::vector<Work> found;
    for (const Paper& paper : app.shelves().on(Shelf::work)) {
        const std::vector<std::string> lines = lines_in(paper.text);
        if (lines.size() < 3 || trimmed(lines[0]) != head) continue;
        const auto place = read_integer<std::size_t>(trimmed(lines[1]));
        if (auto hand_in = hand_in_from(assignment, lines[2]); hand_in && place)
            found.push_back({paper.name, *hand_in, *place});
    }
    return found;
}

void keep_work(App& app, const Assignment& assignment, const Work& work) {
    if (!work.paper_name) return;
    if (const std::string name = name_of_kept_copy(assignment); app.shelves().find(Shelf::work, name) == nullptr)
        store_paper(app, Shelf::work, name, write_assignment(assignment));
    store_paper(app, Shelf::work, *work.paper_name,
                fmt::format("{}\n{}\n{}\n", head_of_work(assignment), work.place, code_of(assignment, work.hand_in)));
}

void erase_work_on(App& app, const Assignment& assignment) {
    for (const Work& work : work_on(app, assignment))
        if (work.paper_name) erase_paper(app, Shelf::work, *work.paper_name);
    if (const std::string name = name_of_kept_copy(assignment); app.shelves().find(Shelf::work, name) != nullptr)
        erase_paper(app, Shelf::work, name);
}

std::optional<Assignment> unfinished_assignment(const App& app) {
    const std::span<const Paper> papers = app.shelves().on(Shelf::work);
    const auto latest =
        std::ranges::find_if(papers, [](const Paper& paper) { return paper.text.starts_with(work_format); });
    if (latest == papers.end()) return std::nullopt;
    const Paper* copy =
        app.shelves().find(Shelf::work, std::string(copy_prefix) + latest->text.substr(work_format.size(), 16));
    if (copy == nullptr) return std::nullopt;
    auto assignment = read_assignment(copy->text);
    if (!assignment ||
        std::ranges::all_of(work_on(app, *assignment), [&](const Work& work) { return work.is_finished(*assignment); }))
        return std::nullopt;
    return std::move(*assignment);
}

void go_on_with(App& app, const Assignment& assignment, Work& work) {
    if (assignment.lesson() != nullptr)
        go_on_with_lesson(app, assignment, work);
    else
        go_on_with_quiz(app, assignment, work);
}

}  // namespace bastide::ui
