#include "ui/learn/course.hpp"

#include <map>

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

LessonForm form_in(Track track) { return track == Track::children ? LessonForm::short_form : LessonForm::full; }

std::optional<ai::Theme> theme_taught_by(std::string_view name) {
    for (ai::Theme theme : ai::all_themes)
        if (name == "strategy-" + std::string(word_for(theme))) return theme;
    return std::nullopt;
}

bool belongs_to(Track track, std::string_view name) {
    if (theme_taught_by(name)) return track == Track::strategy || track == Track::children;
    return track == (name.starts_with("class-") ? Track::classroom : Track::rules);
}

std::vector<CourseLesson> read_course() {
    std::vector<CourseLesson> lessons;
    for (Track track : {Track::rules, Track::strategy, Track::children, Track::classroom}) {
        std::size_t number = 0;
        for (const LessonFile& file : course_files()) {
            const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
            std::string name(stem.substr(stem.find('-') + 1));
            if (!belongs_to(track, name)) continue;
            const auto theme = theme_taught_by(name);
            if (theme && track == Track::children) name = "short-" + std::string(word_for(*theme));
            auto [title, summary, chapter] = heading_of_our_lesson(file.text, form_in(track));
            lessons.push_back({std::move(name), track, theme, ++number, std::move(title), std::move(summary),
                               std::move(chapter), file.text, spoken()});
        }
    }
    return lessons;
}

}  // namespace

const Lesson& CourseLesson::lesson() const {
    static std::array<std::map<std::string, Lesson>, all_languages.size()> by_language;
    std::map<std::string, Lesson>& known = by_language[index(language)];
    if (const auto found = known.find(name); found != known.end()) return found->second;
    const Speaking speaking(language);
    auto read = read_lesson(text, Prose::translated, form_in(track));
    if (!read) throw std::logic_error(name + ": " + read.error());
    return known.emplace(name, std::move(*read)).first->second;
}

const std::vector<CourseLesson>& course() {
    static std::array<std::vector<CourseLesson>, all_languages.size()> by_language;
    std::vector<CourseLesson>& lessons = by_language[index(spoken())];
    if (lessons.empty()) lessons = read_course();
    return lessons;
}

std::span<const CourseLesson> lessons_of(Track track) {
    const auto [from, to] =
        std::equal_range(course().begin(), course().end(), CourseLesson{.track = track},
                         [](const CourseLesson& one, const CourseLesson& other) { return one.track < other.track; });
    return {from, to};
}

Prose prose_of(std::string_view lesson_text) {
    const bool is_ours = std::ranges::count(course_files(), lesson_text, &LessonFile::text) > 0;
    return is_ours ? Prose::translated : Prose::as_written;
}

std::size_t lesson_called(std::string_view name) {
    return std::ranges::find(course(), name, &CourseLesson::name) - course().begin();
}

}  // namespace bastide::ui
