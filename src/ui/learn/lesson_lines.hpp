// The lines of a lesson file, and the values that they hold.
#pragma once

#include "ui/learn/pattern.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::ui {

inline constexpr std::string_view lesson_format = "bastide-lesson";

/// Unwinds the reading of a lesson at its first fault; `read_lesson` catches it.
struct BadLesson {
    std::string message;
};

/// "key: value". Whatever cannot be read throws `BadLesson`.
struct LessonLine {
    std::size_t number = 0;
    std::string key;  ///< In lower case.
    std::string value;

    [[noreturn]] void fail(const std::string& reason) const;
    template <class T>
    T checked(const Result<T, RecordError>& read) const {
        if (!read) fail(describe(read.error()));
        return *read;
    }

    /// The parts of the value between any of these characters, as lines of their own. Empty ones are dropped.
    std::vector<LessonLine> parts(std::string_view separators = ";") const;
    /// The value's first word as the key, and the rest as the value.
    LessonLine phrase() const;
    int whole_number(int least, int most) const;
    Rules rules() const;
    Colour colour() const;
    Spot spot(const Game& game) const;
    Pattern pattern(const Game& game) const;
};

/// Without blank lines and comments.
std::vector<LessonLine> lines_of_lesson(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

}  // namespace bastide::ui
