// The lines of a lesson file, and the values that they hold.
#pragma once

#include "ui/learn/lesson_faults.hpp"
#include "ui/learn/pattern.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::ui {

Premise premise_of(const RecordError& error);

/// "key: value". Whatever cannot be read throws `BadLesson`.
struct LessonLine {
    std::size_t number = 0;
    std::string key;    ///< In lower case.
    std::string value;  ///< As it was typed. Spaces and signs count in any form: no-break, or full-width.

    [[noreturn]] void fail(const std::string& reason, Premise premise = Premise::none) const;
    template <class T>
    T checked(const Result<T, RecordError>& read) const {
        if (!read) fail(describe(read.error()), premise_of(read.error()));
        return *read;
    }

    /// The parts of the value between any of these characters, as lines of their own. Empty ones are dropped.
    std::vector<LessonLine> parts(std::string_view separators = ";") const;
    /// The value's first word as the key, and the rest as the value.
    LessonLine phrase() const;
    /// The value folded, for comparing.
    std::string word() const;
    /// The value with one ordinary space between words. French keeps its no-break space beside a sign.
    std::string prose() const;
    int whole_number(int least, int most) const;
    void add_rule_to(Rules& rules) const;
    Colour colour() const;
    Seat seat_among(std::span<const Player> players) const;
    /// An empty space beside a tile.
    Cell open_space(const State& state) const;
    /// Its place among them.
    std::size_t one_of(std::span<const std::string_view> words) const;
    Spot spot(const Game& game) const;
    /// Without the conditions that are at fault.
    Pattern pattern(const Game& game, LessonFaults& faults) const;
};

/// Without blank lines and comments.
std::vector<LessonLine> lines_of_lesson(std::string_view text, LessonFaults& faults);
/// The key of the first of those, or nothing.
std::string first_key_of(std::string_view text);

}  // namespace bastide::ui
