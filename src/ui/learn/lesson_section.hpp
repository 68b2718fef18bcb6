// The parts of a lesson file: its heading, its tables and its steps.
#pragma once

#include "rules/spelling.hpp"
#include "ui/learn/lesson_lines.hpp"

namespace bastide::ui {

inline constexpr spelling::Words<4> step_keys{"say", "task", "ask", "game"};
inline constexpr spelling::Words<10> table_keys{"rules", "players", "tiles",  "figures", "turn",
                                                "bag",   "points",  "titles", "waiting", "count"};

/// Whether a line with this key begins a table or a step. The first table needs no `table` before its lines.
bool opens_section(std::string_view key, bool is_in_heading);

/// A line that opens the lesson, a table or a step, and the lines that belong to it.
class LessonSection {
public:
    LessonSection(std::vector<LessonLine> lines, LessonFaults& faults);

    const LessonLine& head() const { return lines_.front(); }
    bool has(std::string_view key) const { return std::ranges::count(lines_, key, &LessonLine::key) > 0; }
    /// Gives whether it has no other keys.
    bool allow(const std::vector<std::string>& keys) const;
    std::vector<LessonLine> all(std::string_view key) const;
    /// The `items` of all such lines, or with separators their `parts`.
    std::vector<LessonLine> items(std::string_view key, std::string_view separators = {}) const;
    std::optional<LessonLine> find(std::string_view key) const;
    LessonLine need(std::string_view key) const;
    /// With its `short` lines in place of those that have the same keys.
    LessonSection shortened() const;

    /// Reads each line or item, whatever is wrong with the others. Gives whether all were sound.
    template <class Read>
    bool read_each(const std::vector<LessonLine>& lines, const Read& read) const {
        bool is_sound = true;
        for (const LessonLine& line : lines) is_sound = faults_->attempt([&] { read(line); }) && is_sound;
        return is_sound;
    }

private:
    std::vector<LessonLine> lines_;
    LessonFaults* faults_;
};

std::vector<LessonSection> sections_of(std::span<const LessonLine> lines, LessonFaults& faults);

}  // namespace bastide::ui
