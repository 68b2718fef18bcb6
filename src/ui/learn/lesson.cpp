#include "ui/learn/lesson.hpp"

#include "ui/words/say.hpp"

namespace bastide::ui {

std::string worded(const std::string& text, Prose prose) {
    return prose == Prose::translated ? say_as("lesson", text.c_str()) : text;
}

std::optional<std::string> objection_to(const LessonStep& task, const State& before, std::span<const Move> moves) {
    for (const Pattern& pattern : task.accepted)
        if (matches(pattern, before, moves)) return std::nullopt;
    for (const LessonStep::Reply& reply : task.replies)
        if (matches(reply.pattern, before, moves)) return reply.text;
    return say("That is allowed, but it is not what this step asks for.");
}

}  // namespace bastide::ui
