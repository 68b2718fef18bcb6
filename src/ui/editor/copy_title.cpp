#include "ui/editor/copy_title.hpp"

#include "record/text.hpp"
#include "ui/learn/course.hpp"
#include "ui/study/own_lessons.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {
namespace {

std::string copy_ending(std::size_t number) {
    return ' ' + (number == 1 ? say("(copy)") : say("(copy {number})", {{"number", number}}));
}

}  // namespace

Manuscript titled_as_copy(const App& app, const Manuscript& manuscript) {
    std::vector<std::string> taken;
    for (const CourseLesson& ours : course()) taken.push_back(ours.title);
    for (const OwnLesson& own : own_lessons(app)) taken.push_back(own.title);
    std::string title = manuscript.title().reads, stem = title;
    for (std::size_t number = 1; number <= taken.size(); ++number)
        if (const std::string ending = copy_ending(number); title.ends_with(ending))
            stem = title.substr(0, title.size() - ending.size());
    for (std::size_t number = 1; std::ranges::count(taken, title) > 0; ++number) {
        const std::string ending = copy_ending(number);
        title = std::string(trimmed(cut_to(stem, max_title_length - code_points(ending).value_or(0)))) + ending;
    }
    const Edited titled = title == manuscript.title().reads ? manuscript : manuscript.with_title(title);
    return titled ? *titled : manuscript;
}

}  // namespace bastide::ui::editor
