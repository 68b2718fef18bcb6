#include "ui/learn/lesson_faults.hpp"

#include <algorithm>

#include "ui/words/say.hpp"

namespace bastide::ui {

void LessonFaults::add(const BadLesson& fault) {
    constexpr std::size_t most = 200;
    const auto is_same = [&](const BadLesson& other) {
        return other.line == fault.line && other.reason == fault.reason;
    };
    if (doubts(fault.premise) || closed_lines_.contains(fault.line) || std::ranges::any_of(found_, is_same)) return;
    if (found_.size() == most) abandon({0, say("there are more faults than these {most}", {{"most", most}})});
    found_.push_back(fault);
}

void LessonFaults::abandon(const BadLesson& fault) {
    found_.push_back(fault);
    throw LessonAbandoned();
}

void LessonFaults::close_line(const BadLesson& fault) {
    add(fault);
    closed_lines_.insert(fault.line);
}

void LessonFaults::need_version(int needed, std::size_t line) {
    needed_version_ = std::max(needed_version_, needed);
    if (needed <= version_) return;
    version_ = needed;
    add({line, say("for this, the lesson must begin with \"{format} {version}\"",
                   {{"format", lesson_format}, {"version", needed}})});
}

std::string LessonFaults::text() const {
    std::vector<BadLesson> sorted = found_;
    std::ranges::stable_sort(sorted, {}, [](const BadLesson& fault) { return std::pair(fault.line == 0, fault.line); });
    std::string text;
    for (const BadLesson& fault : sorted) {
        if (!text.empty()) text += '\n';
        text += fault.line == 0 ? fault.reason
                                : say("line {line}: {reason}", {{"line", fault.line}, {"reason", fault.reason}});
    }
    return text;
}

}  // namespace bastide::ui
