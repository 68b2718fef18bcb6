#include "shell/storage/old_lessons.hpp"

namespace bastide::shell {
namespace {

constexpr std::string_view old_lesson_prefix = "lesson.";

}  // namespace

Progress lessons_among(const ui::PreferenceValues& settings) {
    Progress progress;
    if (ui::value_of(settings, lessons_carried_over)) return progress;
    for (const auto& [name, value] : settings) {
        if (!name.starts_with(old_lesson_prefix) || value != ui::PreferenceValue(true)) continue;
        const std::string lesson = name.substr(old_lesson_prefix.size());
        if (!lesson.empty() && lesson.size() <= longest_word) progress.lessons.insert(lesson);
    }
    return progress;
}

bool is_about_old_lessons(std::string_view setting) {
    return setting.starts_with(old_lesson_prefix) || setting == lessons_carried_over.name;
}

}  // namespace bastide::shell
