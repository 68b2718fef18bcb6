#include "ui/learn/lesson.hpp"

#include "ui/words/say.hpp"

namespace bastide::ui {

std::string worded(const std::string& text, Prose prose) {
    if (prose != Prose::translated) return text;
    std::string words = say_as("lesson", text.c_str());
    // A bare calculation is in no catalogue.
    constexpr std::string_view times = "×";
    for (std::size_t at = words.size(); at > 0 && (at = words.rfind(times, at - 1)) != std::string::npos;)
        words.replace(at, times.size(), say_as("the sign of multiplication", "×"));
    return words;
}

std::optional<std::string> objection_to(const LessonStep& task, const State& before, std::span<const Move> moves) {
    for (const Pattern& pattern : task.accepted)
        if (matches(pattern, before, moves)) return std::nullopt;
    for (const LessonStep::Reply& reply : task.replies)
        if (matches(reply.pattern, before, moves)) return reply.text;
    return say("That is allowed, but it is not what this step asks for.");
}

}  // namespace bastide::ui
