#include "ui/editor/copy_title.hpp"

#include "record/text.hpp"
#include "ui/learn/course.hpp"
#include "ui/study/own_lessons.hpp"

namespace bastide::ui::editor {
namespace {

// Brackets keep the number apart from one that ends the title.
std::string numbered_title(const std::string& stem, std::size_t number) {
    const bool ends_in_digit = !stem.empty() && stem.back() >= '0' && stem.back() <= '9';
    const std::string ending = ends_in_digit ? " (" + std::to_string(number) + ')' : ' ' + std::to_string(number);
    return std::string(trimmed(cut_to(stem, max_title_length - ending.size()))) + ending;
}

}  // namespace

Manuscript titled_as_copy(const App& app, const Manuscript& manuscript) {
    std::vector<std::string> taken;
    for (const CourseLesson& ours : course()) taken.push_back(ours.title);
    for (const OwnLesson& own : own_lessons(app)) taken.push_back(own.title);
    std::string title = manuscript.title().reads, stem = title;
    // A copy of a copy counts on from the first title. The 5 of "Groups of 5" is no such count.
    for (const std::string& other : taken)
        for (std::size_t number = 2; number <= taken.size(); ++number)
            if (!other.empty() && title.starts_with(other) && title != other && title == numbered_title(other, number))
                stem = other;
    for (std::size_t number = 2; std::ranges::count(taken, title) > 0; ++number) title = numbered_title(stem, number);
    const Edited titled = title == manuscript.title().reads ? manuscript : manuscript.with_title(title);
    return titled ? *titled : manuscript;
}

}  // namespace bastide::ui::editor
