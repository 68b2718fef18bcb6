#include "ui/study/own_lessons.hpp"

#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/lesson_lines.hpp"

namespace bastide::ui {
namespace {

std::vector<LessonLine> readable_lines(std::string_view text) {
    LessonFaults faults;
    try {
        return lines_of_lesson(text, faults);
    } catch (const LessonAbandoned&) {
        return {};
    }
}

}  // namespace

std::vector<OwnLesson> own_lessons(const App& app) {
    std::vector<OwnLesson> lessons;
    for (const Paper& paper : app.shelves().on(Shelf::lessons)) {
        const std::vector<LessonLine> lines = readable_lines(paper.text);
        const auto line = std::ranges::find(lines, "title", &LessonLine::key);
        const std::string title = line == lines.end() ? "" : worded(line->value, prose_of(paper.text));
        lessons.push_back(
            {paper, std::string(cut_to(plain_text(title.empty() ? paper.name : title), max_title_length))});
    }
    return lessons;
}

}  // namespace bastide::ui
