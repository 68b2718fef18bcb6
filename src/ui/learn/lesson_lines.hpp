// The lines of a lesson file, and the values that they hold.
#pragma once

#include "ui/learn/lesson_faults.hpp"
#include "ui/learn/pattern.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::ui {

Premise premise_of(const RecordError& error);

/// If the text begins with "{{}" or "{|}", the sign between the braces, which stands for itself. Else empty.
std::string_view sign_in_braces(std::string_view text);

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
    std::vector<LessonLine> parts(std::string_view separators) const;
    /// Likewise for tiles, moves and such, between which a comma will do for a ; if a word follows it.
    std::vector<LessonLine> items() const;
    /// Likewise at each | that is not in braces.
    std::vector<LessonLine> halves() const;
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

std::string_view without_byte_order_mark(std::string_view text);
/// Takes a line and its end off the front of a text, and gives the line.
std::string_view take_lesson_line(std::string_view& text);
/// None for a blank line or a comment. A misspelt key is a fault, and is read as the one that was meant.
std::optional<LessonLine> read_lesson_line(std::string_view line, std::size_t number, LessonFaults& faults);
/// Without blank lines and comments.
std::vector<LessonLine> lines_of_lesson(std::string_view text, LessonFaults& faults);
/// The key of the first of those, or nothing.
std::string first_key_of(std::string_view text);

}  // namespace bastide::ui
