// All that is wrong with a lesson, gathered in one reading.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "bastide/vocabulary.hpp"

namespace bastide::ui {

inline constexpr std::string_view lesson_format = "bastide-lesson";
inline constexpr int newest_lesson_version = 3;
inline constexpr std::size_t most_lesson_steps = 60;
inline constexpr std::size_t most_lesson_lines = 2000;    ///< Without blank ones and comments.
inline constexpr std::size_t longest_lesson_line = 1000;  ///< In code points.

/// What must be as its author meant it for a fault to be a true one.
enum class Premise : std::uint8_t { none, players, table };

/// Unwinds the reading of one value; `LessonFaults::attempt` catches it.
struct BadLesson {
    std::size_t line = 0;  ///< 0 for the lesson as a whole.
    std::string reason;
    Premise premise = Premise::none;
};

/// Unwinds the reading of the whole lesson; `read_lesson` catches it.
struct LessonAbandoned {};

/// Leaves out a fault that may only follow from an earlier one, such as a move that needs a tile that could not be
/// laid.
class LessonFaults {
public:
    /// Gives whether all went well.
    template <class Read>
    bool attempt(const Read& read) {
        try {
            read();
            return true;
        } catch (const BadLesson& fault) {
            add(fault);
            return false;
        }
    }
    void add(const BadLesson& fault);
    /// For a fault after which nothing can be understood.
    [[noreturn]] void abandon(const BadLesson& fault);
    /// For a line that could not be read whole: it gets no second fault.
    void close_line(const BadLesson& fault);

    int version() const { return version_; }
    void set_version(int version) { version_ = version; }
    /// So that an older Bastide can say what it lacks, and not list faults that are none. It is told once.
    void need_version(int needed, std::size_t line);
    int needed_version() const { return needed_version_; }

    void doubt(Premise premise) { doubted_.add(premise); }
    bool doubts(Premise premise) const { return doubted_.has(premise); }
    void begin_table() { doubted_ = {}; }

    bool empty() const { return found_.empty(); }
    const std::vector<BadLesson>& found() const { return found_; }
    /// A line for each, in the order of the file.
    std::string text() const;

private:
    std::vector<BadLesson> found_;
    std::set<std::size_t> closed_lines_;
    Set<Premise> doubted_;
    int version_ = 1;
    int needed_version_ = 1;
};

}  // namespace bastide::ui
