#include "ui/learn/course.hpp"

namespace bastide::ui {
namespace {

struct LessonFile {
    std::string_view name;
    std::string_view text;
};

std::vector<CourseLesson> read_course() {
    const std::initializer_list<LessonFile> files{
#include "lessons.inc"
#include "ui/words/language.hpp"
    };
    std::vector<CourseLesson> lessons;
    for (const LessonFile& file : files) {
        auto lesson = read_lesson(file.text, Prose::translated);
        if (!lesson) throw std::logic_error(std::string(file.name) + ": " + lesson.error());
        const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
        lessons.push_back({std::string(stem.substr(stem.find('-') + 1)), std::move(*lesson)});
    }
    return lessons;
}

}  // namespace

const std::vector<CourseLesson>& course() {
    static std::array<std::vector<CourseLesson>, all_languages.size()> by_language;
    std::vector<CourseLesson>& lessons = by_language[index(spoken())];
    if (lessons.empty()) lessons = read_course();
    return lessons;
}

std::size_t farmers_lesson() { return std::ranges::find(course(), "farmers", &CourseLesson::name) - course().begin(); }

}  // namespace bastide::ui
