#include "ui/learn/course.hpp"

#include "ui/words/language.hpp"

namespace bastide::ui {
namespace {

struct LessonFile {
    std::string_view name;
    std::string_view text;
};

std::vector<LessonFile> course_files() {
    return {
#include "lessons.inc"
    };
}

std::vector<CourseLesson> read_course() {
    std::vector<CourseLesson> lessons;
    for (const LessonFile& file : course_files()) {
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

Prose prose_of(std::string_view lesson_text) {
    const bool is_ours = std::ranges::count(course_files(), lesson_text, &LessonFile::text) > 0;
    return is_ours ? Prose::translated : Prose::as_written;
}

std::size_t lesson_called(std::string_view name) {
    return std::ranges::find(course(), name, &CourseLesson::name) - course().begin();
}

}  // namespace bastide::ui
