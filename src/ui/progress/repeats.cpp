#include "ui/progress/repeats.hpp"

#include <algorithm>

namespace bastide::ui {
namespace {

constexpr std::array<std::string_view, 3> exercise_words{"question", "puzzle", "own-move"};

int one_more(int answers) { return std::min(answers + 1, most_answers); }

}  // namespace

std::string repeat_key(const Exercise& exercise) {
    return bastide::repeat_key(exercise_words[index(exercise.kind)], exercise.code);
}

Day due_day(const Progress::Repeat& repeat, Day today) {
    if (repeat.day > today + 1) return today;
    const auto step = std::min(static_cast<std::size_t>(repeat.step), repeat_intervals.size() - 1);
    return repeat.day + repeat_intervals[step];
}

Disguise disguise_after(int answers) { return {1 + (answers + 2) % 3, 1 + (answers + 1) % 5}; }

std::optional<Exercise> exercise_of(const Progress::Repeat& repeat) {
    const auto kind = std::ranges::find(exercise_words, repeat.kind) - exercise_words.begin();
    const std::optional<Subject> subject = subject_called(repeat.subject);
    if (kind == std::ssize(exercise_words) || !subject) return std::nullopt;
    return Exercise{static_cast<Exercise::Kind>(kind), repeat.code, *subject, repeat.rating,
                    disguise_after(repeat.answers)};
}

void schedule(const Progress& known, Progress& gain, const Exercise& exercise, Grade grade, Day today) {
    const std::string key = repeat_key(exercise);
    const auto waiting = known.repeats.find(key);
    if (waiting == known.repeats.end()) {
        if (grade == Grade::right || exercise.code.size() > longest_code) return;
        const auto retired = known.retired.find(key);
        gain.repeats[key] = {.answers = retired == known.retired.end() ? 1 : one_more(retired->second.answers),
                             .day = today,
                             .kind = std::string(exercise_words[index(exercise.kind)]),
                             .subject = word_for(exercise.subject),
                             .rating = std::clamp(exercise.rating, 0, highest_rating),
                             .code = exercise.code};
        return;
    }
    Progress::Repeat repeat = waiting->second;
    if (grade != Grade::missed && due_day(repeat, today) > today) return;
    repeat.answers = one_more(repeat.answers);
    repeat.day = today;
    repeat.step = grade == Grade::missed ? 0 : grade == Grade::right ? repeat.step + 1 : repeat.step;
    if (repeat.step >= std::ssize(repeat_intervals))
        gain.retired[key] = {repeat.answers, today};
    else
        gain.repeats[key] = std::move(repeat);
}

}  // namespace bastide::ui
